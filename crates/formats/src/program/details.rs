//! What a program keeps beside its graph: the h of each node, their places, and the two ends.

use wayfront_scene::{Draft, ReadError, Scene, parse_estimate, quoted};
use wayfront_search::NodeId;

use super::graph::name;
use super::value::Value;
use super::{Purpose, Variables};
use crate::{Found, Numbering, set_ends};

/// Each node that a dict or a list says something of, with what it says.
fn by_node<'a>(
    table: &'a Value,
    names: &dyn Fn(usize) -> String,
    draft: &Draft,
) -> Result<Vec<(NodeId, &'a Value)>, ReadError> {
    let keyed =
        table.entries().unwrap_or_default().iter().map(|(key, value)| Ok((name(key)?, value)));
    let listed = table.items().unwrap_or_default().iter().enumerate().map(|(index, item)| {
        Ok(match item.items() {
            Some([key, value]) if !key.is_number() => (name(key)?, value),
            _ => (names(index), item),
        })
    });
    let find = |entry: Result<(String, &'a Value), ReadError>| {
        let (name, value) = entry?;
        let stray = || {
            value.fault(format!("{} is listed here, but is not a node of the graph", quoted(&name)))
        };
        Ok((draft.find(&name).ok_or_else(stray)?, value))
    };
    keyed.chain(listed).map(find).collect()
}

fn pair(value: &Value) -> Option<[f64; 2]> {
    let [x, y] = match value.items() {
        Some([x, y]) => [x, y],
        _ => [value.get(&["x"])?, value.get(&["y"])?],
    };
    Some([x.scalar()?.parse().ok()?, y.scalar()?.parse().ok()?])
}

fn describe_nodes(found: &mut Found, variables: &Variables) -> Result<(), ReadError> {
    let Some(diagram) = found.opened.scene.map.diagram() else { return Ok(()) };
    let mut draft = Draft::of(diagram, |name| name).map_err(|cause| ReadError::new(1, cause))?;
    let (numbering, listed) = (found.numbering.unwrap_or(Numbering::FromZero), variables.names());
    let names = |index: usize| {
        listed
            .and_then(|names| name(names.get(index)?).ok())
            .unwrap_or_else(|| numbering.name(index))
    };

    // Under any name, a number for each node is their h.
    let is_table = |value: &Value| {
        value.entries().is_some_and(|entries| entries.len() == draft.nodes().len())
            && value.children().all(Value::is_number)
            && by_node(value, &names, &draft).is_ok()
    };
    let named = variables.required(Purpose::Estimates)?;
    let unnamed = variables
        .all(Purpose::Other)
        .find(|(_, value)| is_table(value))
        .filter(|_| named.is_none());
    found.opened.notes.extend(unnamed.map(|(_, value)| {
        format!(
            "The dict on line {} has a number for each node, and was read as the h table.",
            value.line
        )
    }));
    let table = named.or(unnamed.map(|(_, value)| value));
    // MIT's course has a table for each goal, which leaves out the goal itself.
    let (goal, table) = match table.and_then(Value::entries) {
        Some([(goal, inner)]) if inner.entries().is_some() => (Some(goal), Some(inner)),
        _ => (None, table),
    };
    let mut estimates =
        table.map(|table| by_node(table, &names, &draft)).transpose()?.unwrap_or_default();
    let places =
        variables.all(Purpose::Places).find_map(|(_, table)| by_node(table, &names, &draft).ok());
    let mut places = places.unwrap_or_default();
    // JSON keeps them with each node.
    for node in listed.unwrap_or_default() {
        let Some(id) = name(node).ok().and_then(|name| draft.find(&name)) else { continue };
        estimates
            .extend(node.get(&["h", "heuristic"]).filter(|_| table.is_none()).map(|h| (id, h)));
        places.push((id, node.get(&["pos"]).unwrap_or(node)));
    }
    for (node, h) in estimates {
        let role = format!("the h of {}", quoted(&draft.nodes()[node as usize].name));
        let h = parse_estimate(&role, h.scalar().unwrap_or("a list"))
            .and_then(|h| draft.estimate(node, h))
            .map_err(|cause| h.fault(cause));
        h?;
    }
    let goal = goal.and_then(|goal| draft.find(goal.scalar()?));
    if let Some(goal) = goal.filter(|&goal| draft.nodes()[goal as usize].h.is_none()) {
        draft.estimate(goal, 0).map_err(|cause| ReadError::new(1, cause))?;
    }
    for (node, at) in places {
        pair(at)
            .map_or(Ok(()), |[x, y]| draft.place(node, [x, -y]))
            .map_err(|cause| at.fault(cause))?;
    }
    let line = table.map_or(1, |table| table.line);
    found.opened.scene = Scene::new(draft.finish().map_err(|cause| ReadError::new(line, cause))?);
    Ok(())
}

pub(super) fn describe(found: &mut Found, variables: &Variables) -> Result<(), ReadError> {
    describe_nodes(found, variables)?;
    let map = &found.opened.scene.map;
    let spot = |value: &Value| match pair(value).filter(|_| map.grid().is_some()) {
        Some([row, column]) => Some(format!("{column},{row}")),
        // Of a list of goals, the first.
        None => name(value)
            .ok()
            .filter(|name| map.find("", name).is_ok())
            .or_else(|| name(value.items()?.first()?).ok()),
    };
    let ends = [Purpose::Start, Purpose::Goal].map(|end| {
        variables
            .all(end)
            .filter_map(|(_, value)| spot(value))
            .find(|spot| map.find("", spot).is_ok())
    });
    let list = variables.all(Purpose::Goal).find_map(|(_, goals)| {
        let is_cell = pair(goals).is_some() && map.grid().is_some();
        goals.items().filter(|items| items.len() > 1 && !is_cell)
    });
    let find = |goal: &Value| {
        map.find("goal", &spot(goal).or_else(|| name(goal).ok()).ok_or("a goal must be a name")?)
    };
    let goals: Option<Result<Vec<_>, String>> = list.map(|goals| goals.iter().map(find).collect());
    found.named_ends = ends.each_ref().map(Option::is_some);
    if found.named_ends.contains(&true) {
        let note = "The program’s start and goal were read as a row and then a column.";
        found.opened.notes.extend(map.grid().map(|_| note.to_owned()));
        set_ends(&mut found.opened.scene, ends.each_ref().map(Option::as_deref))
            .map_err(|cause| ReadError::new(1, cause))?;
    }
    if let Some(goals) = goals {
        goals
            .and_then(|goals| found.opened.scene.set_goals(&goals))
            .map_err(|cause| ReadError::new(1, cause))?;
        found.named_ends[1] = true;
    }
    Ok(())
}
