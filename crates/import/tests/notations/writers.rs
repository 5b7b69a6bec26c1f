//! The notations, as people and programs write them.

use crate::graph::{Graph, Names};

pub struct Notation {
    pub name: &'static str,
    pub file: &'static str,
    pub names: &'static [Names],
    pub has_costs: bool,
    /// Whether the text shows that its edges are one-way. If not, the user has to say so.
    pub shows_direction: bool,
    pub write: fn(&Graph) -> String,
}

const ANY: &[Names] = &[Names::Letters, Names::Towns, Names::FromZero, Names::FromOne];
const WORDS: &[Names] = &[Names::Letters, Names::Towns];
const NUMBERS: &[Names] = &[Names::FromZero, Names::FromOne];
const NONE: &[Names] = &[Names::FromOne];

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().collect::<Vec<_>>().join(between)
}

fn edges(graph: &Graph, line: impl Fn(&str, &str, u32) -> String) -> String {
    joined(graph.edges().into_iter().map(|(from, to, cost)| line(from, to, cost) + "\n"), "")
}

/// `nothing` stands where there is no edge, but for the diagonal.
fn matrix(
    graph: &Graph,
    between: &str,
    nothing: &str,
    row: impl Fn(&str, String) -> String,
) -> String {
    let line = |(from, costs): (usize, &Vec<u32>)| {
        let cell = |(to, &cost): (usize, &u32)| match cost {
            0 if from != to => nothing.to_owned(),
            _ => cost.to_string(),
        };
        row(&graph.names[from], joined(costs.iter().enumerate().map(cell), between)) + "\n"
    };
    joined(graph.costs.iter().enumerate().map(line), "")
}

fn bare(graph: &Graph, between: &str, nothing: &str) -> String {
    matrix(graph, between, nothing, |_, cells| cells)
}

fn named(graph: &Graph, between: &str, nothing: &str) -> String {
    let rows = matrix(graph, between, nothing, |name, cells| format!("{name}{between}{cells}"));
    format!("{between}{}\n{rows}", graph.names.join(between))
}

fn lists(
    graph: &Graph,
    between: &str,
    one: impl Fn(&str, u32) -> String,
    line: impl Fn(&str, String) -> String,
) -> String {
    let list = |(node, name): (usize, &String)| {
        line(name, joined(graph.neighbours(node).map(|(to, cost)| one(to, cost)), between))
    };
    joined(graph.names.iter().enumerate().map(list), "\n") + "\n"
}

fn in_python(name: &str) -> String {
    if name.parse::<u32>().is_ok() { name.to_owned() } else { format!("'{name}'") }
}

fn dict(graph: &Graph, [open, close]: [char; 2], one: fn(String, u32) -> String) -> String {
    let line = |name: &str, list| format!("    {}: {open}{list}{close},", in_python(name));
    format!("graph = {{\n{}}}\n", lists(graph, ", ", |to, cost| one(in_python(to), cost), line))
}

fn plain(graph: &Graph) -> String {
    edges(graph, |from, to, cost| format!("{from} {to} {cost}"))
}

fn either(graph: &Graph, directed: &'static str, undirected: &'static str) -> &'static str {
    if graph.is_directed { directed } else { undirected }
}

const fn of(
    name: &'static str,
    file: &'static str,
    names: &'static [Names],
    write: fn(&Graph) -> String,
) -> Notation {
    Notation { name, file, names, has_costs: true, shows_direction: true, write }
}

impl Notation {
    const fn without_costs(self) -> Self {
        Self { has_costs: false, ..self }
    }

    const fn without_direction(self) -> Self {
        Self { shows_direction: false, ..self }
    }
}

pub const NOTATIONS: &[Notation] = &[
    of("bare matrix", "a.txt", NONE, |graph| bare(graph, " ", "0")),
    of("bare matrix, CSV", "a.csv", NONE, |graph| bare(graph, ",", "0")),
    of("bare matrix, pasted cells", "a.tsv", NONE, |graph| bare(graph, "\t", "0")),
    of("bare matrix, inf", "", NONE, |graph| bare(graph, " ", "inf")),
    of("bare matrix, -1", "a.txt", NONE, |graph| bare(graph, " ", "-1")),
    of("bare matrix of ones", "a.txt", NONE, |graph| bare(graph, " ", "0")).without_costs(),
    of("matrix under its size", "", NONE, |graph| {
        format!("{}\n{}", graph.names.len(), bare(graph, " ", "0"))
    }),
    of("matrix of ones under its size", "", NONE, |graph| {
        format!("{}\n{}", graph.names.len(), bare(graph, " ", "0"))
    })
    .without_costs(),
    of("numpy.savetxt", "a.txt", NONE, |graph| {
        let row = |costs: &Vec<u32>| {
            joined(
                costs.iter().map(|&cost| format!("{:.18e}", f64::from(cost)).replace('e', "e+0")),
                " ",
            )
        };
        joined(graph.costs.iter().map(row), "\n")
    }),
    of("nested lists", "", NONE, |graph| format!("{:?}", graph.costs)),
    of("nested lists with INF", "a.py", NONE, |graph| {
        let rows = matrix(graph, ", ", "INF", |_, cells| format!("  [{cells}],"));
        format!("INF = float('inf')\nW = [\n{rows}]\n")
    }),
    of("names on top", "a.csv", WORDS, |graph| {
        format!("{}\n{}", graph.names.join(","), bare(graph, ",", "0"))
    }),
    of("names on top, spaces", "", WORDS, |graph| {
        format!("{}\n{}", graph.names.join(" "), bare(graph, " ", "0"))
    }),
    of("names at the side", "", WORDS, |graph| {
        matrix(graph, " ", "0", |name, cells| format!("{name} {cells}"))
    }),
    of("named matrix", "a.csv", ANY, |graph| named(graph, ",", "0")),
    of("named matrix of ones", "a.csv", ANY, |graph| named(graph, ";", "0")).without_costs(),
    of("named matrix, NA", "a.csv", ANY, |graph| named(graph, ",", "NA")),
    of("named matrix, empty cells", "a.tsv", ANY, |graph| named(graph, "\t", "")),
    of("named matrix, printed", "", ANY, |graph| named(graph, "  ", "∞")),
    of("edges", "a.txt", ANY, plain).without_direction(),
    of("edges, CSV", "a.csv", ANY, |graph| plain(graph).replace(' ', ",")).without_direction(),
    of("edges under a header", "a.csv", ANY, |graph| {
        format!("source target weight\n{}", plain(graph)).replace(' ', ",")
    })
    .without_direction(),
    of("edges, END OF INPUT", "a.txt", ANY, |graph| plain(graph) + "END OF INPUT\n")
        .without_direction(),
    of("pairs", "a.txt", ANY, |graph| edges(graph, |from, to, _| format!("{from} {to}")))
        .without_costs()
        .without_direction(),
    of("SNAP", "a.txt", NUMBERS, |graph| {
        let rows = edges(graph, |from, to, _| format!("{from}\t{to}"));
        format!(
            "# {} graph: roads.txt\n# FromNodeId\tToNodeId\n{rows}",
            either(graph, "Directed", "Undirected")
        )
    })
    .without_costs(),
    of("contest", "a.in", NUMBERS, |graph| {
        format!("{} {}\n{}", graph.names.len(), graph.edges().len(), plain(graph))
    })
    .without_direction(),
    of("contest, pairs", "a.in", NUMBERS, |graph| {
        let rows = edges(graph, |from, to, _| format!("{from} {to}"));
        format!("{} {}\n{rows}", graph.names.len(), graph.edges().len())
    })
    .without_costs()
    .without_direction(),
    of("Sedgewick", "a.txt", &[Names::FromZero], |graph| {
        format!("{}\n{}\n{}", graph.names.len(), graph.edges().len(), plain(graph))
    })
    .without_direction(),
    of("arrows", "", ANY, |graph| {
        edges(graph, |from, to, cost| format!("{from} {} {to} {cost}", either(graph, "->", "--")))
    }),
    of("networkx edge list", "a.txt", ANY, |graph| {
        edges(graph, |from, to, cost| format!("{from} {to} {{'weight': {cost}}}"))
    })
    .without_direction(),
    of("networkx adjacency list", "a.adjlist", ANY, |graph| {
        let line = |name: &String| {
            let own = graph.edges().into_iter().filter(|edge| edge.0 == name);
            joined([name.clone()].into_iter().chain(own.map(|edge| edge.1.to_owned())), " ")
        };
        format!(
            "#graph.py\n# GMT Tue Dec 29 10:00:00 2026\n# \n{}\n",
            joined(graph.names.iter().map(line), "\n")
        )
    })
    .without_costs()
    .without_direction(),
    of("adjacency list", "", ANY, |graph| {
        lists(graph, ", ", |to, _| to.to_owned(), |name, list| format!("{name}: {list}"))
    })
    .without_costs(),
    of("adjacency list, spaces", "", ANY, |graph| {
        lists(graph, " ", |to, _| to.to_owned(), |name, list| format!("{name}: {list}"))
    })
    .without_costs(),
    of("adjacency list with costs", "", ANY, |graph| {
        lists(
            graph,
            ", ",
            |to, cost| format!("{to} {cost}"),
            |name, list| format!("{name}: {list}"),
        )
    }),
    of("adjacency list with brackets", "", ANY, |graph| {
        lists(
            graph,
            ", ",
            |to, cost| format!("{to}({cost})"),
            |name, list| format!("{name} -> {list}"),
        )
    }),
    of("adjacency list of pairs", "", ANY, |graph| {
        lists(
            graph,
            ", ",
            |to, cost| format!("({to}, {cost})"),
            |name, list| format!("{name}: {list}"),
        )
    }),
    of("adjacency list, CSV", "a.csv", WORDS, |graph| {
        lists(graph, "", |to, cost| format!(",{to},{cost}"), |name, list| format!("{name}{list}"))
    })
    .without_direction(),
    of("dict of dicts", "", ANY, |graph| {
        dict(graph, ['{', '}'], |to, cost| format!("{to}: {cost}"))
    }),
    of("dict of pairs", "a.py", ANY, |graph| {
        dict(graph, ['[', ']'], |to, cost| format!("({to}, {cost})"))
    }),
    of("dict of pairs, cost first", "a.py", WORDS, |graph| {
        dict(graph, ['[', ']'], |to, cost| format!("({cost}, {to})"))
    }),
    of("dict of lists", "", ANY, |graph| dict(graph, ['[', ']'], |to, _| to)).without_costs(),
    of("JSON", "a.json", ANY, |graph| {
        let all = lists(
            graph,
            ",",
            |to, cost| format!("{to:?}:{cost}"),
            |name, list| format!("{name:?}:{{{list}}}"),
        );
        format!("{{{}}}", all.trim().replace('\n', ","))
    }),
    of("list of triples", "a.py", ANY, |graph| {
        let rows = edges(graph, |from, to, cost| {
            format!("  ({}, {}, {cost}),", in_python(from), in_python(to))
        });
        format!("edges = [\n{rows}]\n")
    })
    .without_direction(),
    of("Mermaid", "", ANY, |graph| {
        format!(
            "flowchart LR\n{}",
            edges(graph, |from, to, cost| format!(
                "  {from} {}|{cost}| {to}",
                either(graph, "-->", "---")
            ))
        )
    }),
    of("DOT", "", ANY, |graph| {
        let rows = edges(graph, |from, to, cost| {
            format!("  {from} {} {to} [label={cost}];", either(graph, "->", "--"))
        });
        format!("{} {{\n{rows}}}\n", either(graph, "digraph", "graph"))
    }),
];
