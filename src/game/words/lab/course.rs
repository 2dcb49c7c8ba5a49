//! The lessons of the course. Tests in `rules::lab` hold their boards to the figures here.

use crate::language::tr;
use crate::rules::lab::CourseLesson;

labels! {
    course = "Course";
    next_lesson = "Next lesson";
    put_a_block = "Fool it. Put one block on the board, so that greedy search finds a route that is not a shortest one.";
    find_a_weight = "Try the weights, and find one at which A* loses the shortest route.";
}

pub(crate) struct LessonText {
    pub title: &'static str,
    pub introduction: &'static str,
    pub conclusion: &'static str,
}

pub(crate) fn lesson(lesson: CourseLesson) -> LessonText {
    let [title, introduction, conclusion] = match lesson {
        CourseLesson::BreadthFirst => [
            tr!("Breadth-first search"),
            tr!(
                "A search keeps an open set: the outlined cells, which it has seen and not yet explored. Breadth-first search always takes one that is the fewest moves from the start, and opens its neighbours. A cell's number, g, counts those moves."
            ),
            tr!(
                "It spreads out in rings, so the first way that it finds to any cell has the fewest moves. It has no idea where the goal is, and looks everywhere."
            ),
        ],
        CourseLesson::Costs => [
            tr!("Costs and Dijkstra"),
            tr!(
                "A move into mud costs 3, so the fewest moves need not be the cheapest way. Dijkstra's search counts costs in g, and takes the open cell with the lowest g. If it finds a cheaper way to an open cell, it lowers that cell's g."
            ),
            tr!(
                "The way round has 11 moves and costs 11. The way through has only 7, and costs 15."
            ),
        ],
        CourseLesson::Greedy => [
            tr!("Greedy search"),
            tr!(
                "An estimate, h, guesses how far a cell is from the goal: the columns plus the rows between them, as if there were no walls. Greedy search takes the open cell with the lowest h. That is quick, but it forgets what the way has cost."
            ),
            tr!(
                "Greedy search stays with whatever looks close, however long the way gets. A good search needs both numbers: the cost so far, and the estimate."
            ),
        ],
        CourseLesson::AStar => [
            tr!("A* search"),
            tr!(
                "A* adds the two: f = g + h, the cost so far plus the estimate of the rest. No route through a cell costs less than its f. So A* takes the open cell with the lowest f."
            ),
            tr!(
                "A* tried the dead end, since it might have been shorter, and then went round. When it takes the goal, no open cell has a lower f, so its route is a shortest one."
            ),
        ],
        CourseLesson::Overestimate => [
            tr!("Too high an estimate"),
            tr!(
                "A* is sure of the shortest route only while h is never more than the true cost. A weight multiplies h, which hurries the search towards the goal. Above 1, h can be too high."
            ),
            tr!(
                "The first cells of the shortest route looked so costly that they were never taken. Games often accept that, since a weight saves work and the route costs at most that many times the best."
            ),
        ],
        CourseLesson::Ties => [
            tr!("Ties"),
            tr!(
                "On open ground many routes are equally short, so many cells have the same f. Any of them may be taken, and the route is still a shortest one. Which is taken decides only how much work is done."
            ),
            tr!(
                "Among equal f this A* takes the highest g, which is the cell nearest the goal. So it expanded 7 cells. With the lowest g first it would have expanded 17."
            ),
        ],
        CourseLesson::BothEnds => [
            tr!("From both ends"),
            tr!(
                "Two small searches cover less ground than one large one. Here Dijkstra's runs from the start and, in round cells, from the goal. It takes the lowest g of either side."
            ),
            tr!(
                "The sides first met in the mud, on a route that costs 13. To stop there would be wrong: the best costs 11. It goes on until the lowest g of the two sides add up to its best route."
            ),
        ],
        CourseLesson::States => [
            tr!("States, not cells"),
            tr!(
                "The gate needs the key, so the lamb must walk some cells twice. A search therefore runs on states: a cell, together with what the lamb holds. Round cells are states with the key."
            ),
            tr!(
                "Cells that were closed without the key were new with it. A* itself did not change. The game's hint does the same, with the wolf's cell in the state too."
            ),
        ],
    };
    LessonText {
        title,
        introduction,
        conclusion,
    }
}

pub(crate) fn lesson_state(is_done: bool) -> &'static str {
    if is_done {
        tr!("done" as lesson)
    } else {
        tr!("not done yet")
    }
}

pub(crate) fn lessons_done(done: usize, all: usize) -> String {
    tr!("{done} of {all} lessons done", done, all)
}
