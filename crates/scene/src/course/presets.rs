//! The built-in courses. `docs/courses.md` says where each rule comes from.

use wayfront_search::{GoalTest, Repeats, Ties};

use super::{
    BFS_WITH_COSTS, Compass, Course, Neighbours, Overrides, StackEnd, TieRule, Usage, Wording,
};

const NONE: Overrides = Overrides::NONE;
const LAST: Option<StackEnd> = Some(StackEnd::Last);
const LISTED: Option<Neighbours> = Some(Neighbours::Listed);
const NATURAL: Overrides = Overrides { neighbours: Some(Neighbours::Natural), ..NONE };
const OLDEST: Option<TieRule> = Some(TieRule::Nodes(Ties::Oldest));

const VERTEX: Wording = ("node", &["vertex", "vertices"]);
const VISIT: Wording =
    ("expand", &["visit", "visits", "visited", "visiting", "visiting", "visits"]);
const PRIORITY_QUEUE: Wording = ("frontier", &["priority queue", "in the priority queue"]);
const RELAX: Wording = ("relax", &["relax the edge: if this path is cheaper"]);
/// For the searches in which d and distTo mean something else, or nothing.
const COST: Wording = ("g", &["cost", "lowest cost", "the cost", "its cost", "cost\u{a0}="]);
const QUEUE: Wording = ("frontier", &["queue", "in the queue"]);
const BFS_QUEUE: Usage = Usage { algorithms: &["bfs"], rules: NONE, words: &[QUEUE] };
const BFS_COST: Usage = Usage { algorithms: &[BFS_WITH_COSTS], rules: NONE, words: &[QUEUE, COST] };
const DFS_STACK: Usage = Usage {
    algorithms: &["dfs", "dfs-forest", "depth-limited", "hill-climbing", "iddfs", "idastar"],
    rules: NONE,
    words: &[("frontier", &["stack", "on the stack"]), COST],
};

const fn all(rules: Overrides, words: &'static [Wording]) -> Usage {
    Usage { algorithms: &[], rules, words }
}

const AIMA: Course = Course {
    id: "aima",
    name: "Russell and Norvig (AIMA)",
    summary: "Ties go to the oldest entry, and BFS tests for the goal when it generates a node.",
    accepts_reversed: false,
    accepts_any_tie: false,
    usual_search: "astar",
    compass: None,
    usages: &[
        Usage {
            algorithms: &["bfs"],
            rules: Overrides { goal_test: Some(GoalTest::Generate), ..NONE },
            words: &[],
        },
        Usage {
            algorithms: &["dfs"],
            rules: Overrides { repeats: Some(Repeats::Reached), stack: LAST, ..NONE },
            words: &[],
        },
        all(
            Overrides { ties: OLDEST, ..NONE },
            &[("dijkstra", &["uniform-cost search"]), ("expanded-set", &["explored set"])],
        ),
    ],
};

/// Every course, in menu order.
pub static COURSES: &[Course] = &[
    AIMA,
    Course {
        id: "cs188",
        name: "Berkeley CS188",
        summary: "Graph search with a closed set. The goal does not count as expanded.",
        accepts_reversed: true,
        accepts_any_tie: false,
        usual_search: "astar",
        compass: Some(Compass::of(b"NSEW")),
        usages: &[all(
            Overrides {
                repeats: Some(Repeats::Expanded),
                neighbours: LISTED,
                stack: LAST,
                ties: OLDEST,
                count_goal: Some(false),
                ..NONE
            },
            &[("dijkstra", &["UCS"]), ("expanded-set", &["closed set"])],
        )],
    },
    Course {
        id: "cs50",
        name: "Harvard CS50 AI",
        summary: "A node joins the frontier only once, and a stack gives the last neighbour first.",
        compass: Some(Compass::of(b"NSWE")),
        usages: &[all(
            Overrides { repeats: Some(Repeats::Reached), neighbours: LISTED, stack: LAST, ..NONE },
            &[
                (
                    "expand",
                    &[
                        "explore",
                        "explores",
                        "explored",
                        "exploring",
                        "exploration",
                        "explorations",
                    ],
                ),
                ("expanded-set", &["explored set"]),
            ],
        )],
        ..AIMA
    },
    Course {
        id: "mit-6034",
        name: "MIT 6.034",
        summary: "An agenda of paths with no loops. Ties go to the path that is first in the dictionary.",
        usages: &[all(
            Overrides { repeats: Some(Repeats::Path), ties: Some(TieRule::Path), ..NONE },
            &[
                (
                    "expand",
                    &["extend", "extends", "extended", "extending", "extension", "extensions"],
                ),
                ("frontier", &["agenda", "on the agenda"]),
                ("expanded-set", &["extended set"]),
                ("dijkstra", &["branch and bound"]),
            ],
        )],
        ..AIMA
    },
    Course {
        id: "poole",
        name: "Poole and Mackworth",
        summary: "A frontier of paths, with no pruning. Ties go to the newest path.",
        usages: &[all(
            Overrides {
                repeats: Some(Repeats::None),
                neighbours: LISTED,
                stack: LAST,
                ties: Some(TieRule::Nodes(Ties::Newest)),
                ..NONE
            },
            &[("dijkstra", &["lowest-cost-first search"]), ("expanded-set", &["explored set"])],
        )],
        ..AIMA
    },
    Course {
        id: "clrs",
        accepts_any_tie: true,
        usual_search: "dijkstra",
        name: "Cormen et al. (CLRS)",
        summary: "Vertices have d and π, and edges are relaxed. Neighbours come in natural order.",
        usages: &[
            BFS_QUEUE,
            BFS_COST,
            DFS_STACK,
            all(
                NATURAL,
                &[
                    VERTEX,
                    VISIT,
                    PRIORITY_QUEUE,
                    ("g", &["d", "lowest d", "the d", "its d", "d\u{a0}="]),
                    ("parent", &["predecessor π", "predecessors"]),
                    RELAX,
                ],
            ),
        ],
        ..AIMA
    },
    Course {
        id: "sedgewick",
        accepts_any_tie: true,
        usual_search: "dijkstra",
        name: "Sedgewick and Wayne",
        summary: "Vertices have distTo and edgeTo. The edge that was listed last comes first.",
        usages: &[
            BFS_QUEUE,
            BFS_COST,
            DFS_STACK,
            all(
                Overrides { neighbours: Some(Neighbours::ListedReversed), ..NONE },
                &[
                    VERTEX,
                    VISIT,
                    PRIORITY_QUEUE,
                    (
                        "g",
                        &["distTo", "lowest distTo", "the distTo", "its distTo", "distTo\u{a0}="],
                    ),
                    ("parent", &["edgeTo", "parents"]),
                    RELAX,
                ],
            ),
        ],
        ..AIMA
    },
    Course {
        id: "decision-maths",
        accepts_any_tie: true,
        usual_search: "dijkstra",
        name: "A-level Decision Maths",
        summary: "Vertices have working values, and get their final labels in order.",
        usages: &[
            Usage {
                algorithms: &["dijkstra"],
                rules: Overrides { boxes: Some(true), ..NONE },
                words: &[
                    (
                        "expand",
                        &[
                            "label",
                            "gives a final label to",
                            "labelled",
                            "labelling",
                            "labelling",
                            "final labels",
                        ],
                    ),
                    ("frontier", &["waiting list", "on the waiting list"]),
                    (
                        "g",
                        &[
                            "value",
                            "lowest working value",
                            "the working value",
                            "its working value",
                            "working value",
                        ],
                    ),
                ],
            },
            all(NATURAL, &[VERTEX]),
        ],
        ..AIMA
    },
];
