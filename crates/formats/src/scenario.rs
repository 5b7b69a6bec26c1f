//! Moving AI's `.scen`: a `version` line, then a query on each line with its optimal length.
//! A `.3dscen` names its map once, above the queries.

use wayfront_scene::{Map, ReadError, find_cell, find_voxel, quoted};
use wayfront_search::NodeId;

use crate::{is_separator, lines};

const COLUMNS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";
/// Far more than a query has, even with spaces in its map's name.
const MAX_FIELDS: usize = 100;

/// One row of a scenario file.
#[derive(Clone, Debug, PartialEq)]
pub struct Query {
    /// Where it stands in the file.
    pub line: usize,
    /// The map's file name, without its folder: that is often wrong.
    pub map: String,
    /// The width and height that a grid should have; `None` for a world.
    pub size: Option<[i64; 2]>,
    /// Where the path begins: x and y, and in a world z.
    pub start: Vec<i64>,
    /// Where the path ends.
    pub goal: Vec<i64>,
    /// The published cost of the cheapest path.
    pub optimum: f64,
}

impl Query {
    /// Some files round their lengths to two decimals.
    pub const TOLERANCE: f64 = 0.0051;

    /// Its start and its goal, if it is for a map like this one.
    pub fn ends(&self, map: &Map) -> Result<[NodeId; 2], String> {
        let (Some(wanted), &[x, y], &[to_x, to_y]) = (self.size, &self.start[..], &self.goal[..])
        else {
            let world =
                map.world().ok_or("these queries are for a world, and the map is not one")?;
            let end = |role, point: &[i64]| {
                let point = point.try_into().map_err(|_| format!("the {role} is no voxel"))?;
                find_voxel(world.size(), role, point).map(|voxel| world.node(voxel))
            };
            return Ok([end("start", &self.start)?, end("goal", &self.goal)?]);
        };
        let grid = map.grid().ok_or("queries are for a grid, and the map is not one")?;
        let size = [grid.width(), grid.height()].map(i64::from);
        if wanted != size {
            let [wanted, found] =
                [wanted, size].map(|[width, height]| format!("{width} × {height}"));
            return Err(format!("this row is for a {wanted} map, and the map is {found}"));
        }
        Ok([find_cell(grid, "start", [x, y])?, find_cell(grid, "goal", [to_x, to_y])?])
    }

    /// Its start and its goal, as the command line takes them.
    pub fn written_ends(&self) -> [String; 2] {
        [&self.start, &self.goal]
            .map(|end| end.iter().map(i64::to_string).collect::<Vec<_>>().join(","))
    }

    /// Whether a cost that was found is the published one.
    pub fn agrees(&self, cost: Option<f64>) -> bool {
        cost.is_some_and(|cost| (cost - self.optimum).abs() <= Self::TOLERANCE)
    }
}

/// Reads every query. A title, the version and a row of column names may stand above them.
pub fn read_scenario(text: &str) -> Result<Vec<Query>, ReadError> {
    let looks_like_query = |row: &str| {
        let numbers = row.split(is_separator).filter(|word| word.parse::<u32>().is_ok());
        numbers.take(4).count() == 4
    };
    let rows = lines(text).skip_while(|(_, row)| !looks_like_query(row));
    let above = lines(text).take_while(|(_, row)| !looks_like_query(row));
    let names = above.map(|(_, row)| row.trim_matches(is_separator));
    let world = names.filter(|name| name.to_ascii_lowercase().ends_with(".3dmap")).last();
    let read = |row| world.map_or_else(|| read_query(row), |name| read_voxel_query(name, row));
    let queries: Vec<Query> = rows.map(read).collect::<Result<_, _>>()?;
    if queries.is_empty() {
        return Err(ReadError::new(
            1,
            format!("there are no queries; each is a line with {COLUMNS}"),
        ));
    }
    Ok(queries)
}

/// A row split by each separator in turn. Commas come last, since a length may have a decimal comma.
fn splits(row: &str) -> [Vec<&str>; 4] {
    ['\t', ';', ' ', ','].map(|separator| {
        let fields = row.split(separator).map(|field| field.trim_matches(is_separator));
        fields.filter(|field| !field.is_empty()).take(MAX_FIELDS).collect()
    })
}

fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}

fn is_not(line: usize, column: &str, expected: &str, field: &str) -> ReadError {
    ReadError::new(line, format!("the {column} must be {expected}, not {}", quoted(field)))
}

/// Reads a field for each of `columns`.
fn whole(line: usize, columns: &[&str], fields: &[&str]) -> Result<Vec<i64>, ReadError> {
    let read = |(column, field): (&&str, &&str)| {
        field.parse().map_err(|_| is_not(line, column, "a whole number", field))
    };
    columns.iter().zip(fields).map(read).collect()
}

fn optimum(line: usize, field: &str) -> Result<f64, ReadError> {
    let length = field.replace(',', ".").parse().ok();
    length
        .filter(|length: &f64| length.is_finite() && *length >= 0.0)
        .ok_or_else(|| is_not(line, "length", "a number", field))
}

/// The last column, the ratio of the length to the estimate, is of no use here.
fn read_voxel_query(map: &str, (line, row): (usize, &str)) -> Result<Query, ReadError> {
    let Some(fields) = splits(row).into_iter().find(|fields| matches!(fields.len(), 7 | 8)) else {
        return Err(ReadError::new(
            line,
            "a query has 8 columns: the x, y and z of the start and of the goal, the length and a ratio",
        ));
    };
    Ok(Query {
        line,
        map: file_name(map),
        size: None,
        start: whole(line, &["start x", "start y", "start z"], &fields)?,
        goal: whole(line, &["goal x", "goal y", "goal z"], &fields[3..])?,
        optimum: optimum(line, fields[6])?,
    })
}

fn read_query((line, row): (usize, &str)) -> Result<Query, ReadError> {
    let splits = splits(row);
    let Some([_, name @ .., width, height, start_x, start_y, goal_x, goal_y, length]) =
        splits.iter().find(|fields| fields.len() >= 9).map(Vec::as_slice)
    else {
        let found = splits.iter().map(Vec::len).max().unwrap_or(0);
        return Err(ReadError::new(
            line,
            format!("a query has 9 columns ({COLUMNS}), and this has {found}"),
        ));
    };
    if name.len() > 1 && name[name.len() - 1].parse::<u32>().is_ok() {
        return Err(ReadError::new(
            line,
            format!("a query has 9 columns ({COLUMNS}), and this has more"),
        ));
    }

    Ok(Query {
        line,
        map: file_name(&name.join(" ")),
        size: whole(line, &["width", "height"], &[width, height])?.try_into().ok(),
        start: whole(line, &["start x", "start y"], &[start_x, start_y])?,
        goal: whole(line, &["goal x", "goal y"], &[goal_x, goal_y])?,
        optimum: optimum(line, length)?,
    })
}
