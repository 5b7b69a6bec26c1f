//! Moving AI's `.scen`: a `version` line, then a query on each line with its optimal length.

use wayfront_scene::{Map, ReadError, find_cell, quoted};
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
    /// The width and height that the map should have.
    pub size: [i64; 2],
    /// Where the path begins.
    pub start: [i64; 2],
    /// Where the path ends.
    pub goal: [i64; 2],
    /// The published cost of the cheapest path.
    pub optimum: f64,
}

impl Query {
    /// Some files round their lengths to two decimals.
    pub const TOLERANCE: f64 = 0.0051;

    /// Its start and its goal, if it is for a map like this one.
    pub fn ends(&self, map: &Map) -> Result<[NodeId; 2], String> {
        let grid = map.grid().ok_or("queries are for a grid, and the map is not one")?;
        let size = [grid.width(), grid.height()].map(i64::from);
        if self.size != size {
            let [wanted, found] =
                [self.size, size].map(|[width, height]| format!("{width} × {height}"));
            return Err(format!("this row is for a {wanted} map, and the map is {found}"));
        }
        Ok([find_cell(grid, "start", self.start)?, find_cell(grid, "goal", self.goal)?])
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
    let queries: Vec<Query> = rows.map(read_query).collect::<Result<_, _>>()?;
    if queries.is_empty() {
        return Err(ReadError::new(
            1,
            format!("there are no queries; each is a line with {COLUMNS}"),
        ));
    }
    Ok(queries)
}

fn read_query((line, row): (usize, &str)) -> Result<Query, ReadError> {
    // Commas come last, since a length may have a decimal comma.
    let splits = ['\t', ';', ' ', ','].map(|separator| -> Vec<&str> {
        let fields = row.split(separator).map(|field| field.trim_matches(is_separator));
        fields.filter(|field| !field.is_empty()).take(MAX_FIELDS).collect()
    });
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

    let is_not = |column, expected, field| {
        ReadError::new(line, format!("the {column} must be {expected}, not {}", quoted(field)))
    };
    let whole =
        |column, field| str::parse(field).map_err(|_| is_not(column, "a whole number", field));
    let optimum = length
        .replace(',', ".")
        .parse()
        .ok()
        .filter(|length: &f64| length.is_finite() && *length >= 0.0);
    Ok(Query {
        line,
        map: name.join(" ").rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
        size: [whole("width", width)?, whole("height", height)?],
        start: [whole("start x", start_x)?, whole("start y", start_y)?],
        goal: [whole("goal x", goal_x)?, whole("goal y", goal_y)?],
        optimum: optimum.ok_or_else(|| is_not("length", "a number", length))?,
    })
}
