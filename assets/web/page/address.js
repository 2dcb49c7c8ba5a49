// The page's address: what it asks for, and links to share.

export const address = {
  parameter: (name) => new URLSearchParams(location.search).get(name),

  link(code) {
    const link = new URL(location.pathname, location.href);
    link.searchParams.set("maze", code);
    return link.href;
  },
};
