//! A graph or a maze as a program or a JSON file holds it. The text is parsed as data, and never run.

mod details;
mod graph;
mod lists;
mod tokens;
mod value;
mod variables;

pub(crate) use graph::cost_in;
pub(crate) use value::Value;

use wayfront_scene::{ReadError, quoted};

use crate::direction::declared;
use crate::{Decision, Found, Hints, Reading, art, edges};
use graph::Builder;
use variables::Program;

/// What the name of a variable says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Purpose {
    Graph,
    Estimates,
    Places,
    Names,
    Start,
    Goal,
    Other,
}

impl Purpose {
    fn of(name: &str) -> Self {
        let last = name.rsplit('.').next().unwrap_or(name).to_lowercase();
        let has = |parts: &str| parts.split(' ').any(|part| last.contains(part));
        let is = |words: &str| {
            let bare = ["_node", "node", "_state", "_city", "_vertex"]
                .iter()
                .find_map(|noun| last.strip_suffix(noun));
            words.split(' ').any(|word| word == bare.unwrap_or(&last))
        };
        match () {
            _ if is("h hn hs htable hvalues")
                || last.starts_with("h_")
                || has("heur estim sld straight") =>
            {
                Self::Estimates
            }
            _ if has("location coord position") || is("pos") => Self::Places,
            _ if is("start source src initial origin") => Self::Start,
            _ if is("goal goals target end dest destination finish") => Self::Goal,
            _ if is("nodes names labels vertices cities towns node_names states") => Self::Names,
            _ if is("g") || has("graph adj edge link matrix map maze grid neighb road tree") => {
                Self::Graph
            }
            _ => Self::Other,
        }
    }
}

/// Whether the name is one that an h table would have.
pub(crate) fn names_estimates(name: &str) -> bool {
    Purpose::of(name) == Purpose::Estimates
}

/// Whether these first lines of a text are a program's, or JSON.
pub(crate) fn is_program(lines: &[&str]) -> bool {
    let assigns = |line: &str| {
        let (name, value) = line.split_once('=').or_else(|| line.split_once("<- "))?;
        let called = value
            .trim()
            .trim_start_matches(|letter: char| letter.is_alphanumeric() || "._".contains(letter));
        let opens = called.starts_with(['{', '[', '('])
            || value.trim().starts_with("new ")
            || value.trim().starts_with("\"\"\"");
        let is_name = name.starts_with(|first: char| first.is_alphabetic() || first == '_')
            && !name.contains(['(', '-', '→']);
        (opens && is_name).then(|| !names_estimates(name.trim()))
    };
    let mut code = lines
        .iter()
        .map(|line| line.replace(' ', ""))
        .filter(|line| !line.starts_with(['#', '/', '`']));
    let opens = |line: &String| {
        ["[[", "[(", "[{", "{\"", "{'", "{{", "array("]
            .iter()
            .any(|opening| line.starts_with(opening))
            || ["[", "{"].contains(&&**line)
            || line.starts_with('{') && line.contains(':')
    };
    let is_drawn = |line: &String| {
        (line.starts_with("[\"") || line.starts_with("['")) && line.contains(['#', '@', '█'])
    };
    code.clone().take(3).any(|line| opens(&line) || is_drawn(&line))
        || code.any(|line| {
            line.contains("add_edge(") || line.contains("addEdge(") || line.contains("edges_from(")
        })
        || lines.iter().any(|line| assigns(line) == Some(true))
}

struct Variables(Program);

impl Variables {
    fn of(text: &str) -> Self {
        let mut program = Program::of(text);
        // A dict with keys such as "edges" and "h" is a set of variables.
        let holds = |value: &Value| {
            [
                "graph",
                "edges",
                "edgesdict",
                "links",
                "adjacency",
                "adj",
                "adjacency_list",
                "matrix",
                "adjacency_matrix",
                "grid",
                "maze",
            ]
            .iter()
            .any(|key| {
                value
                    .get(&[key])
                    .is_some_and(|inner| inner.children().any(|child| !child.is_number()))
            })
        };
        while let Some(index) =
            program.variables.iter().take(100).position(|each| each.value.as_ref().is_ok_and(holds))
        {
            let emptied = Ok(Value { line: 1, data: value::Data::List(Vec::new()) });
            let Ok(whole) = std::mem::replace(&mut program.variables[index].value, emptied) else {
                break;
            };
            let said = whole
                .get(&["directed"])
                .and_then(Value::scalar)
                .map(|said| said.eq_ignore_ascii_case("true"));
            program.is_directed = said.or(program.is_directed);
            let value::Data::Dict(entries) = whole.data else { break };
            for (key, value) in entries {
                program.set(key.scalar().unwrap_or_default(), Ok(value));
            }
        }
        Self(program)
    }

    fn all(&self, purpose: Purpose) -> impl Iterator<Item = (&str, &Value)> {
        let own = self.0.variables.iter().filter(move |each| Purpose::of(&each.name) == purpose);
        own.filter_map(|each| Some((each.name.as_str(), each.value.as_ref().ok()?)))
    }

    /// The first list or dict for this purpose. If there is only one with a fault, that fault.
    fn required(&self, purpose: Purpose) -> Result<Option<&Value>, ReadError> {
        let good = self
            .all(purpose)
            .map(|(_, value)| value)
            .find(|value| value.children().next().is_some());
        let mut own = self.0.variables.iter().filter(|each| Purpose::of(&each.name) == purpose);
        let fault = own.find_map(|each| {
            each.value.as_ref().err().filter(|error| !error.cause.contains("is code"))
        });
        good.map_or_else(
            || fault.map_or(Ok(None), |fault| Err(fault.clone())),
            |good| Ok(Some(good)),
        )
    }

    /// What the class of the graph, a variable or a remark says of its direction.
    fn is_directed(&self, name: &str, value: &Value, text: &str) -> Option<bool> {
        let is_flag =
            |name: &str| name.to_lowercase().trim_start_matches(['i', 's', '_']) == "directed";
        let flag = self.all(Purpose::Other).find(|(name, _)| is_flag(name));
        let flag = flag.and_then(|(_, value)| value.scalar()?.to_lowercase().parse().ok());
        // A list of edges is made apart from its graph, but a dict of neighbours is one by itself.
        let of_program = self
            .0
            .is_directed
            .filter(|_| value.entries().is_none() || is_keyed(value) || !self.0.has_classes());
        self.0.direction_of(name).or(of_program).or(flag).or_else(|| Some(declared(text)?.1))
    }

    /// What the user should know of how the variable `name` became `found`.
    fn doubts(&self, name: &str, value: &Value, found: &Found, hints: &Hints) -> Vec<String> {
        let has_costs = |(other, value): &(&str, &Value)| {
            let is_named =
                ["cost", "weight"].iter().any(|word| other.to_lowercase().contains(word));
            is_named && *other != name && value.children().next().is_some()
        };
        let mut others = self.all(Purpose::Graph).chain(self.all(Purpose::Other));
        let costs = others.find(has_costs).filter(|_| found.costs.is_empty());
        let edges = found.opened.scene.map.diagram().map_or(&[][..], |diagram| diagram.edges());
        let is_undecided = hints.is_directed.is_none()
            && found.form == Reading::Edges.name()
            && !edges.iter().any(|edge| edge.is_one_way);
        let notes = [
            is_undecided.then(|| "The program does not say whether its graph is directed. The edges are two-way; if they are one-way, say so (--directed).".to_owned()),
            costs.map(|(costs, _)| format!("{} was not used. Write its keys as pairs, such as (\"A\", \"B\").", quoted(costs))),
            self.0.replaced.contains(name).then(|| format!("{} is set more than once, and the value on line {} was read.", quoted(name), value.line)),
            self.0.changes.get(name).map(|line| format!("Line {line} may change the graph. It is code, and was not run.")),
        ];
        notes.into_iter().flatten().collect()
    }

    fn names(&self) -> Option<&[Value]> {
        self.all(Purpose::Names)
            .find_map(|(_, value)| value.items().filter(|items| !items.is_empty()))
    }

    /// Whether the program speaks of a node 0.
    fn counts_from_zero(&self) -> bool {
        let ends = self.all(Purpose::Start).chain(self.all(Purpose::Goal)).map(|(_, value)| value);
        let keys = self
            .all(Purpose::Estimates)
            .flat_map(|(_, table)| table.entries().unwrap_or_default())
            .map(|(key, _)| key);
        self.0.passes_zero || ends.chain(keys).any(|value| value.scalar() == Some("0"))
    }

    /// The variables that could be the map, the likeliest first.
    fn maps(&self) -> Vec<(&str, &Value)> {
        let is_map = |&(name, value): &(&str, &Value)| {
            let is_nested = value.children().any(|child| child.children().next().is_some());
            let is_drawing = || {
                lists::drawing(value).is_some_and(|text| {
                    text.contains('\n') && art::is_art(&text.lines().take(100).collect::<Vec<_>>())
                })
            };
            let is_named = Purpose::of(name) == Purpose::Graph || name.is_empty();
            // Such as the four moves on a grid.
            let is_offsets =
                name.to_lowercase().contains("dir") || name.to_lowercase().contains("move");
            is_nested && (is_named || !is_offsets)
                || is_keyed(value)
                || is_drawing()
                || is_named
                    && value.entries().is_some_and(|entries| !entries.is_empty())
                    && value.children().all(|child| child.scalar().is_none())
        };
        self.all(Purpose::Graph).chain(self.all(Purpose::Other)).filter(is_map).collect()
    }

    /// Why no map was found, or why a variable that is named as one cannot be used.
    fn fault(&self, is_any: bool) -> Option<ReadError> {
        let is_meant =
            |name: &str| is_any || name.is_empty() || Purpose::of(name) == Purpose::Graph;
        let meant = self.0.variables.iter().filter(|each| is_meant(&each.name));
        meant.filter_map(|each| each.value.clone().err()).next()
    }

    fn choose(&self, asked: Option<&str>) -> Result<(&str, &Value), ReadError> {
        let maps = self.maps();
        let found = match asked {
            Some(asked) => maps.iter().find(|(name, _)| *name == asked),
            None => maps.first().filter(|(name, _)| {
                Purpose::of(name) == Purpose::Graph || self.fault(false).is_none()
            }),
        };
        found.copied().ok_or_else(|| {
            let cause = match asked {
                Some(asked) => format!("no variable called {} holds a graph", quoted(asked)),
                None => "no graph was found; write one as a dict such as {\"A\": {\"B\": 4}}, a list of edges or a matrix. A scene file needs \"wayfront\": 1".to_owned(),
            };
            self.fault(false).or(self.fault(true)).filter(|_| asked.is_none()).unwrap_or(ReadError::new(1, cause))
        })
    }

    fn dict(
        &self,
        value: &Value,
        hints: &Hints,
        used: &mut Vec<usize>,
    ) -> Result<Found, ReadError> {
        let (entries, mut builder) = (value.entries().unwrap_or_default(), Builder::default());
        if is_keyed(value) {
            builder.keyed_edges(entries)?;
            return edges::read("", hints, &mut |way| builder.as_edges(way == Some(true)));
        }
        builder.lists(entries)?;
        if let Some((_, costs)) =
            self.maps().into_iter().find(|(_, other)| is_keyed(other) && !builder.has_costs())
        {
            builder.price(costs.entries().unwrap_or_default())?;
            used.push(costs.line);
        }
        builder.as_lists(hints)
    }
}

/// Whether it is a dict from pairs of nodes to costs.
fn is_keyed(value: &Value) -> bool {
    let is_edge = |(key, cost): &(Value, Value)| {
        key.items().is_some_and(|ends| ends.len() == 2) && cost.is_number()
    };
    value.entries().is_some_and(|entries| !entries.is_empty() && entries.iter().all(is_edge))
}

pub(crate) fn read(text: &str, hints: &Hints) -> Decision {
    let variables = Variables::of(text);
    let (name, value) = match variables.choose(hints.part.as_deref()) {
        Ok(chosen) => chosen,
        Err(error) => return Decision::only(Reading::Edges, Err(error)),
    };
    let is_directed = hints.is_directed.or_else(|| variables.is_directed(name, value, text));
    let hints = &Hints { is_directed, ..hints.clone() };
    let mut used = vec![value.line];
    let mut decision = match value.entries() {
        Some(_) => Decision::only(Reading::Neighbours, variables.dict(value, hints, &mut used)),
        None => lists::read(&name.to_lowercase(), value, &variables, hints),
    };
    decision.others.retain_mut(|(_, other)| details::describe(other, &variables).is_ok());
    decision.outcome = decision.outcome.and_then(|mut found| {
        details::describe(&mut found, &variables)?;
        let mut others = variables.maps();
        others.retain(|(other, value)| !used.contains(&value.line) && !other.is_empty());
        let others: Vec<String> = others.iter().take(4).map(|(other, _)| quoted(other)).collect();
        if !others.is_empty() && hints.part.is_none() {
            let own = if name.is_empty() { "The first value".to_owned() } else { quoted(name) };
            found
                .opened
                .notes
                .push(format!("{own} was read, and not {} (--part).", others.join(", ")));
        }
        let doubts = variables.doubts(name, value, &found, hints);
        found.opened.notes.extend(doubts);
        Ok(found)
    });
    decision
}
