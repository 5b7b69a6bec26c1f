//! GraphML, as networkx, Gephi, yEd and Graph Online write it. That of OSMnx becomes real streets.

mod osmnx;

use std::collections::HashMap;

use wayfront_scene::{Plan, quoted};

use crate::graph::Graph;
use crate::input::Source;
use crate::xml::{Step, Tag, walk};
use crate::{Choices, Imported, Outcome, Preview, skipped};
use osmnx::Network;

/// Attributes by name. A later one replaces an earlier one, as a value does its default.
#[derive(Clone, Default)]
struct Data(Vec<(String, String)>);

impl Data {
    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .rfind(|(own, _)| own.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.trim())
    }

    /// For a place whose y points down.
    fn place_on_screen(&mut self, x: &str, y: &str) {
        let up = y.strip_prefix('-').map_or(format!("-{y}"), str::to_owned);
        self.0.extend([("x".to_owned(), x.to_owned()), ("y".to_owned(), up)]);
    }

    fn number(&self, name: &str) -> Outcome<Option<f64>> {
        let parse = |text: &str| {
            text.parse().map_err(|_| format!("{name} must be a number, not {}", quoted(text)))
        };
        self.get(name).map(parse).transpose()
    }
}

enum Subject {
    Node(String),
    /// Its two ends, and whether each has an arrowhead.
    Edge([String; 2], [bool; 2]),
}

#[derive(Default)]
struct Reader {
    /// The name of each key by its id.
    keys: HashMap<String, String>,
    /// Those of nodes, and those of edges.
    defaults: [Data; 2],
    /// The key that is being declared: its name, and whether it is for nodes and for edges.
    key: Option<(String, [bool; 2])>,
    about: Data,
    /// Whether edges are one-way, for each graph that is open.
    defaults_directed: Vec<bool>,
    graphs: u64,
    hyperedges: u64,
    /// A node may hold a graph of its own.
    open: Vec<(Subject, Data)>,
    /// The attribute whose text is being read.
    value: Option<(String, String)>,
    graph: Graph,
    /// Present once the file has shown itself to be streets.
    streets: Option<Network>,
    wants_streets: bool,
}

/// Every element would be given each of them.
const MAX_DEFAULTS: usize = 200;

impl Reader {
    fn open(&mut self, name: &str, tag: &Tag) -> Outcome<()> {
        let needed = |value: Option<std::borrow::Cow<str>>, what| {
            value.map(String::from).ok_or_else(|| format!("this {name} has no {what}"))
        };
        match name {
            "key" => {
                let [id, name, scope] = tag.values(["id", "attr.name", "for"])?;
                let id = needed(id, "id")?;
                let (name, scope) =
                    (name.map_or(id.clone(), String::from), scope.unwrap_or("all".into()));
                // So Gephi calls it.
                let name = if name == "Edge Label" { "label".to_owned() } else { name };
                self.key = Some((
                    name.clone(),
                    ["node", "edge"].map(|kind| scope == kind || scope == "all"),
                ));
                self.keys.insert(id, name);
            }
            "default" => {
                self.value = self.key.as_ref().map(|(name, _)| (name.clone(), String::new()))
            }
            "graph" => {
                self.graphs += u64::from(self.open.is_empty());
                let [way] = tag.values(["edgedefault"])?;
                let inherited = self.defaults_directed.last() == Some(&true);
                self.defaults_directed
                    .push(way.map_or(inherited, |way| way.eq_ignore_ascii_case("directed")));
            }
            // Graph Online has attributes of the element, where others have data.
            "node" => {
                let [id, label, x, y] = tag.values(["id", "mainText", "positionX", "positionY"])?;
                let mut data = self.defaults[0].clone();
                data.0.extend(label.map(|label| ("label".to_owned(), label.into())));
                x.zip(y).into_iter().for_each(|(x, y)| data.place_on_screen(&x, &y));
                self.open.push((Subject::Node(needed(id, "id")?), data));
            }
            "edge" => {
                let [from, to, directed, is_direct, weight, has_weight] = tag.values([
                    "source",
                    "target",
                    "directed",
                    "isDirect",
                    "weight",
                    "useWeight",
                ])?;
                let usual = self.defaults_directed.last() == Some(&true);
                let is_one_way =
                    directed.or(is_direct).map_or(usual, |said| said == "true" || said == "1");
                let weight =
                    if has_weight.as_deref() == Some("false") { Some("1".into()) } else { weight };
                let mut data = self.defaults[1].clone();
                data.0.extend(weight.map(|weight| ("weight".to_owned(), weight.into())));
                let ends = [needed(from, "source")?, needed(to, "target")?];
                self.open.push((Subject::Edge(ends, [false, is_one_way]), data));
            }
            "data" => {
                let [key] = tag.values(["key"])?;
                let key = needed(key, "key")?;
                self.value = Some((self.keys.get(&key).cloned().unwrap_or(key), String::new()));
            }
            // yEd keeps these inside its graphics.
            "NodeLabel" | "EdgeLabel" => self.value = Some(("label".to_owned(), String::new())),
            "Geometry" => {
                let [x, y] = tag.values(["x", "y"])?.map(Option::unwrap_or_default);
                self.open.last_mut().into_iter().for_each(|(_, data)| data.place_on_screen(&x, &y));
            }
            "Arrows" => {
                if let Some((Subject::Edge(_, heads), _)) = self.open.last_mut() {
                    *heads = tag
                        .values(["source", "target"])?
                        .map(|head| head.is_some_and(|head| head != "none"));
                }
            }
            "hyperedge" => self.hyperedges += 1,
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str, line: usize) -> Outcome<()> {
        match name {
            "default" => {
                let Some((value, (_, scopes))) = self.value.take().zip(self.key.take()) else {
                    return Ok(());
                };
                for (defaults, _) in self
                    .defaults
                    .iter_mut()
                    .zip(scopes)
                    .filter(|scope| scope.1 && value.1.len() < 100)
                {
                    if defaults.0.len() == MAX_DEFAULTS {
                        return Err(format!("at most {MAX_DEFAULTS} keys may have a default"));
                    }
                    defaults.0.push(value.clone());
                }
            }
            "data" | "NodeLabel" | "EdgeLabel" => {
                let data = self.open.last_mut().map_or(&mut self.about, |(_, data)| data);
                data.0.extend(self.value.take().filter(|(_, value)| !value.trim().is_empty()));
            }
            "graph" => _ = self.defaults_directed.pop(),
            "node" | "edge" if self.graphs > 1 => _ = self.open.pop(),
            "node" | "edge" => {
                let Some((subject, data)) = self.open.pop() else { return Ok(()) };
                if self.streets.is_none()
                    && self.graph.nodes.is_empty()
                    && self.wants_streets
                    && self.is_osmnx()
                    && osmnx::has_degrees(&data)
                {
                    self.streets = Some(Network::default());
                }
                match (subject, &mut self.streets) {
                    (Subject::Node(id), Some(streets)) => streets.node(id, &data)?,
                    (Subject::Edge(ends, heads), Some(streets)) => {
                        streets.edge(&ends, heads[0] != heads[1], &data)?
                    }
                    (Subject::Node(id), None) => self.node(&id, &data, line)?,
                    (Subject::Edge([from, to], heads), None) => {
                        let ends = [self.graph.node(&from, line)?.0, self.graph.node(&to, line)?.0];
                        let edge = self.graph.drawn_edge(ends, heads)?;
                        data.0.iter().for_each(|(name, value)| {
                            self.graph.attribute(edge, name, value, line)
                        });
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// OSMnx writes the graph's own attributes last, so its keys must tell.
    fn is_osmnx(&self) -> bool {
        let has = |name: &str| self.keys.values().any(|key| key == name);
        has("length") && (has("crs") || has("osmid") || has("highway"))
    }

    fn node(&mut self, id: &str, data: &Data, line: usize) -> Outcome<()> {
        let (node, _) = self.graph.node(id, line)?;
        let node = &mut self.graph.nodes[node as usize];
        node.label = data
            .get("label")
            .or(data.get("name"))
            .map(|label| label.split_whitespace().collect::<Vec<_>>().join(" "));
        node.at = data.number("x")?.zip(data.number("y")?).map(|(x, y)| [x, -y]);
        data.get("h").or(data.get("heuristic")).map_or(Ok(()), |h| node.estimate(h))
    }
}

pub(crate) fn read(source: Source, choices: &Choices, preview: &mut Preview) -> Outcome<Imported> {
    let is_travel = |cost: &str| {
        ["length", "time", "travel_time"].iter().any(|own| own.eq_ignore_ascii_case(cost))
    };
    let mut reader = Reader {
        wants_streets: choices.cost.as_deref().is_none_or(is_travel),
        ..Reader::default()
    };
    walk(source, |step, line| match step {
        Step::Open(name, tag) => reader.open(name, tag),
        Step::Close(name) => reader.close(name, line),
        Step::Text(text) => {
            reader.value.iter_mut().for_each(|(_, value)| *value += text);
            Ok(())
        }
    })?;
    let note = skipped(&[
        (reader.graphs.saturating_sub(1), "graph", "after the first"),
        (reader.hyperedges, "hyperedge", "(an edge has two ends)"),
    ]);
    let is_owed = reader.keys.values().any(|key| key == "osmid" || key == "highway");
    let mut imported = match reader.streets {
        Some(streets) => {
            crate::streets::imported(streets.finish(choices, is_owed)?, "OSMnx’s GraphML")
        }
        None => {
            reader.graph.trusts_weights = true;
            reader.graph.title = reader.about.get("name").unwrap_or_default().to_owned();
            let projected = "Its x and y are no longitudes and latitudes, so this is a plain graph. For real streets, save it before it is projected.";
            reader
                .graph
                .notes
                .extend((is_owed && reader.wants_streets).then(|| projected.to_owned()));
            let mut imported = reader.graph.finish("a GraphML graph", choices, preview)?;
            imported.opened.scene.note = if is_owed { Plan::OSM_CREDIT } else { "" }.to_owned();
            imported
        }
    };
    imported.opened.notes.extend(note);
    Ok(imported)
}
