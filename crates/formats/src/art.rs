//! A grid drawn in characters.

use wayfront_scene::{Map, Opened, ReadError, Scene, counted, quoted};
use wayfront_search::NodeId;
use wayfront_search::grid::{Grid, Movement, WALL};
use wayfront_search::puzzle::Dots;

use crate::{Found, Hints, Reading};

const SEPARATORS: [char; 3] = ['\t', ';', ','];
const STARTS: &str = "SsAa";
const GOALS: &str = "GgEeBbFT";

fn is_wall(character: char) -> bool {
    "#@Xx%*+-|=".contains(character)
        || ('\u{2500}'..='\u{25a0}').contains(&character) && !is_dot(character)
}

fn is_dot(character: char) -> bool {
    matches!(character, '.' | '·' | '_' | '░')
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || "\"[]".contains(character) || SEPARATORS.contains(&character)
}

fn is_art_line(line: &str) -> bool {
    let is_known = |character: char| {
        is_wall(character)
            || is_dot(character)
            || is_gap(character)
            || character.is_ascii_digit()
            || STARTS.contains(character)
            || GOALS.contains(character)
    };
    let is_table_row =
        line.contains('|') && line.contains(|character: char| character.is_ascii_digit());
    // As in "S -- A" or "A - B - E".
    let is_chain = line.contains(" -")
        && line.split([' ', '-']).filter(|word| !word.is_empty()).count() > 1
        && !line.contains(|mark| mark != '-' && (is_wall(mark) || is_dot(mark)))
        && !line.trim().starts_with('-')
        && !line.trim().ends_with('-')
        && !line.contains("- -");
    (line.chars().all(is_known) || is_pacman_line(line)) && !is_table_row && !is_chain
}

/// A row of a layout from Berkeley's Pacman projects: `P` is Pacman, a dot food, `o` a capsule and `G` a ghost.
fn is_pacman_line(line: &str) -> bool {
    line.trim().starts_with('%') && line.trim().chars().all(|mark| "% .oPG1234".contains(mark))
}

/// Whether a line gives this size, as the rows and the columns in either order or as the side of a square.
pub(crate) fn is_size(line: &str, width: usize, height: usize) -> bool {
    let words =
        line.split(|mark| is_gap(mark) || "x×".contains(mark)).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    let sizes =
        [vec![width, height], vec![height, width], vec![if width == height { width } else { 0 }]];
    numbers.is_some_and(|numbers| numbers != [0] && sizes.contains(&numbers))
}

/// The rows without a line above them that gives their size.
fn without_size<'a, 'b>(rows: &'a [(usize, &'b str)]) -> &'a [(usize, &'b str)] {
    let is_short = |&(_, line): &(usize, &str)| {
        line.len() < 20 && line.starts_with(|first: char| first.is_ascii_digit())
    };
    let Some(((_, size), below)) = rows.split_first().filter(|(first, _)| is_short(first)) else {
        return rows;
    };
    let filled = without_blanks(below);
    let width = cells(&filled).ok().and_then(|cells| cells.iter().map(Vec::len).max());
    if width.is_some_and(|width| is_size(size, width, filled.len())) { below } else { rows }
}

/// Turns a Pacman layout into a plain drawing, whose goal is the last of its food. Returns the column and the row of all the food.
fn from_pacman(marks: &mut [Vec<char>]) -> Vec<[u32; 2]> {
    let of_row = |(y, row): (u32, &Vec<char>)| -> Vec<[u32; 2]> {
        (0..).zip(row).filter(|&(_, &mark)| mark == '.').map(|(x, _)| [x, y]).collect()
    };
    let food: Vec<[u32; 2]> = (0..).zip(&*marks).flat_map(of_row).collect();
    let mut left = food.len();
    for mark in marks.iter_mut().flatten() {
        left -= usize::from(*mark == '.');
        *mark = match *mark {
            '%' => '%',
            'P' => 'S',
            '.' if left == 0 => 'G',
            _ => ' ',
        };
    }
    food
}

/// Makes a layout's scene one in which all its food must be visited, if it is not too much. Returns a note.
fn visit_food(scene: &mut Scene, food: &[[u32; 2]]) -> Option<String> {
    let Map::Grid(grid) = &scene.map else { return None };
    let cells = food.iter().map(|&[x, y]| grid.node(x, y)).collect();
    Some(match Dots::new(grid.clone(), scene.start, cells) {
        Ok(dots) => {
            *scene = Scene::new(dots);
            format!(
                "The layout has {} dots of food, and with no other goal the search must visit them all.",
                food.len()
            )
        }
        Err(cause) => format!("The goal is only the last dot of food, because {cause}."),
    })
}

/// Whether these lines, which are not empty, are mostly walls and dots, or else zeros and ones.
pub(crate) fn is_art(lines: &[&str]) -> bool {
    let is_numbers = |line: &str| {
        line.len() < 12
            && line.split_whitespace().count() < 3
            && line.split_whitespace().all(|word| word.parse::<u16>().is_ok())
    };
    match lines {
        [size, below @ ..] if below.len() > 1 && is_numbers(size) && !is_numbers(below[0]) => {
            is_drawn(lines) || is_drawn(below)
        }
        _ => is_drawn(lines),
    }
}

fn is_drawn(lines: &[&str]) -> bool {
    let marks =
        |line: &str| line.chars().filter(|&character| !is_gap(character)).collect::<Vec<_>>();
    let rows: Vec<Vec<char>> =
        lines.iter().skip_while(|line| !is_art_line(line)).map(|line| marks(line)).collect();
    if rows.len() > 2
        && lines.iter().any(|line| line.contains('P'))
        && lines[lines.len() - rows.len()..].iter().all(|line| is_pacman_line(line))
    {
        return true;
    }
    let all = || rows.iter().flatten().copied();
    let drawn = all().filter(|&mark| is_wall(mark) || is_dot(mark)).count();
    // Three numbers apart are an edge.
    let is_binary = all().all(|mark| "01SGFT".contains(mark))
        && lines[lines.len() - rows.len()..].iter().all(|line| {
            let cells = line.split(is_gap).filter(|cell| !cell.is_empty());
            cells.clone().count() == 1
                || cells.clone().count() > 3 && cells.clone().all(|cell| cell.len() == 1)
        });
    let is_end = |mark: &char| "SGFT".contains(*mark);
    let is_weights = all().all(|mark| mark.is_ascii_digit() || is_end(&mark))
        && lines.iter().all(|line| !line.contains(is_gap) && line.len() == lines[0].len());
    let others = all().count() - drawn - all().filter(is_end).count().min(2);
    let is_most = 2 * lines.iter().filter(|line| is_art_line(line)).count() > rows.len()
        && 2 * rows.len() >= lines.len();
    is_most && (drawn > others || (is_binary || is_weights) && rows.len() > 1)
}

/// Where free cells are blank, a blank line is a row of them, unless the text is double-spaced.
fn without_blanks<'a>(rows: &[(usize, &'a str)]) -> Vec<(usize, &'a str)> {
    let filled: Vec<_> = rows.iter().copied().filter(|(_, row)| !row.chars().all(is_gap)).collect();
    let is_marked = filled.iter().any(|(_, row)| row.contains(|mark| is_dot(mark) || mark == '0'));
    let is_double = filled.len() > 2 && filled.windows(2).all(|pair| pair[1].0 > pair[0].0 + 1);
    if is_marked || is_double { filled } else { rows.to_vec() }
}

/// A character for each cell, without what only spaces the cells out.
fn cells(rows: &[(usize, &str)]) -> Result<Vec<Vec<char>>, ReadError> {
    let filled = || rows.iter().filter(|(_, row)| !row.chars().all(is_gap));
    let is_in_all = |separator: &char| filled().all(|(_, row)| row.contains(*separator));
    let is_between =
        |separator: &char| filled().any(|(_, row)| row.trim_matches(is_gap).contains(*separator));
    if let Some(separator) = SEPARATORS.into_iter().filter(is_between).find(is_in_all) {
        let split = |&(line, row): &(usize, &str)| {
            // As a program prints a list of lists.
            let row = if row.contains('[') { row.trim_matches(is_gap) } else { row };
            let only = |cell: &str| match cell.trim_matches(is_gap) {
                "" => Ok(' '),
                cell => cell.parse().map_err(|_| {
                    ReadError::new(
                        line,
                        format!(
                            "a cell holds one character, such as # or a weight up to 9, not {}",
                            quoted(cell)
                        ),
                    )
                }),
            };
            row.split(separator).map(only).collect()
        };
        return rows.iter().map(split).collect();
    }
    let indent =
        filled().map(|(_, row)| row.chars().take_while(|&mark| is_gap(mark)).count()).min();
    let marks = || {
        rows.iter().map(|(_, row)| row.trim_end_matches(is_gap).chars().skip(indent.unwrap_or(0)))
    };
    let is_spaced = marks().all(|row| row.skip(1).step_by(2).all(is_gap));
    Ok(marks().map(|row| row.step_by(if is_spaced { 2 } else { 1 }).collect()).collect())
}

/// The middles of the gaps in a maze's outer wall, if there are just two.
pub fn doorways(grid: &Grid) -> Option<[NodeId; 2]> {
    let (right, bottom) = (grid.width() - 1, grid.height() - 1);
    let clockwise = (0..right)
        .map(|x| [x, 0])
        .chain((0..bottom).map(|y| [right, y]))
        .chain((0..right).map(|x| [right - x, bottom]))
        .chain((0..bottom).map(|y| [0, bottom - y]));
    let mut rim: Vec<NodeId> = clockwise.map(|[x, y]| grid.node(x, y)).collect();
    let is_wall = |node: &NodeId| grid.cells()[*node as usize] == WALL;
    let first_wall = rim.iter().position(is_wall)?;
    rim.rotate_left(first_wall);
    let gaps: Vec<&[NodeId]> = rim.split(is_wall).filter(|gap| !gap.is_empty()).collect();
    let [one, other] = <[_; 2]>::try_from(gaps).ok()?;
    let is_mostly_wall = 2 * (one.len() + other.len()) < rim.len();
    let [one, other] = [one, other].map(|gap| gap[gap.len() / 2]);
    is_mostly_wall.then_some([one.min(other), one.max(other)])
}

/// Reads a drawing: `#` for a wall, `.` or a space for a free cell, a digit for a weight, `S` and `G`.
pub fn read_art(text: &str) -> Result<Opened, ReadError> {
    Ok(find(text, &Hints::default())?.opened)
}

pub(crate) fn find(text: &str, hints: &Hints) -> Result<Found, ReadError> {
    let all = (1..).zip(text.lines().flat_map(|line| line.split('\r')));
    let lines: Vec<(usize, &str)> = all.filter(|(_, line)| !line.starts_with("```")).collect();
    let is_blank = |line: &str| line.chars().all(is_gap);
    let is_aside = |(_, line): &&(usize, &str)| {
        let letters = line.chars().filter(|mark| mark.is_alphabetic()).count();
        is_blank(line) || !is_art_line(line) && 2 * letters > line.trim().chars().count()
    };
    let (above, rest) = lines.split_at(lines.iter().take_while(is_aside).count());
    let (rows, below) = rest.split_at(rest.len() - rest.iter().rev().take_while(is_aside).count());
    let rows = &without_blanks(without_size(rows));
    let skipped = above.iter().chain(below).filter(|(_, line)| !is_blank(line)).take(3);
    let mut notes: Vec<String> = skipped
        .map(|(line, words)| {
            format!("Line {line}, {}, is not part of the drawing.", quoted(words.trim()))
        })
        .collect();

    let longest = rows
        .iter()
        .max_by_key(|(_, row)| row.len())
        .ok_or(ReadError::new(1, "the file is empty"))?;
    // Before any copy is made: no cell takes more than eight bytes.
    let fits = |width: usize| {
        Grid::check_size(width as u64, rows.len() as u64)
            .map_err(|error| ReadError::new(longest.0, error))
    };
    fits(longest.1.trim_end().len().div_ceil(8))?;
    let mut marks = cells(rows)?;
    let is_pacman = rows.iter().all(|(_, row)| is_pacman_line(row))
        && rows.iter().any(|(_, row)| row.contains('P'));
    let food = if is_pacman { from_pacman(&mut marks) } else { Vec::new() };
    let (width, height) = fits(marks.iter().map(Vec::len).max().unwrap_or(0))?;
    let has = |test: &dyn Fn(char) -> bool| marks.iter().flatten().any(|&mark| test(mark));
    let is_one_a_wall = has(&|mark| mark == '0') && !has(&is_wall);
    // Without corners or posts, a dash is no line of a frame.
    let is_dash_free = has(&|mark| is_wall(mark) && mark != '-')
        && !has(&|mark| "+| ".contains(mark) || is_dot(mark));
    // Where spaces are the free cells, an editor may have trimmed the rows.
    let may_be_ragged = !has(&|mark| is_dot(mark) || mark == '0');

    let (mut values, mut ends, mut goals) = (Vec::new(), [None; 2], Vec::new());
    for (&(line, _), row) in rows.iter().zip(&marks) {
        let fail = |cause| Err(ReadError::new(line, cause));
        if row.len() != marks[0].len() && !may_be_ragged {
            return fail(format!(
                "this row has {}, and the first has {}",
                counted(row.len() as u64, "cell"),
                marks[0].len()
            ));
        }
        for (x, &mark) in row.iter().enumerate() {
            let end = [STARTS, GOALS].iter().position(|letters| letters.contains(mark));
            // Only G repeats. The other letters of a goal may be trees or food.
            if mark == 'G' && !goals.is_empty() {
                goals.push(values.len() as NodeId);
            } else if let Some(end) = end
                && ends[end].replace(values.len() as NodeId).is_some()
            {
                return fail(format!("there is a second {}, {mark}", ["start", "goal"][end]));
            }
            goals.extend((mark == 'G' && goals.is_empty()).then_some(values.len() as NodeId));
            let value = match mark {
                '1' if is_one_a_wall => WALL,
                '1'..='9' => mark as u8 - b'0',
                '-' if is_dash_free => 1,
                _ if is_wall(mark) => WALL,
                _ if mark == '0' || is_dot(mark) || is_gap(mark) || end.is_some() => 1,
                _ => {
                    let found = quoted(&mark.to_string());
                    return fail(format!(
                        "cell {x} of this row is {found}; draw with # for a wall, . or a space, a digit for a weight, S and G"
                    ));
                }
            };
            let is_flipped = hints.is_inverted && end.is_none() && value <= 1;
            values.push(if is_flipped { 1 - value } else { value });
        }
        values.resize(values.len() + width as usize - row.len(), u8::from(!hints.is_inverted));
    }
    if is_one_a_wall && !hints.is_inverted {
        notes.push("1 was read as a wall, and 0 as a free cell. If it is the other way round, say so (--invert).".to_owned());
    }
    let grid =
        Grid::new(width, height, values, if is_pacman { Movement::Four } else { Movement::Eight })
            .map_err(|error| ReadError::new(1, error))?;
    let ends = doorways(&grid).filter(|_| ends == [None; 2]).map_or(ends, |doors| doors.map(Some));
    let map = Map::from(grid);
    let [start, goal] = map.complete_ends(ends);
    let form = if is_pacman { "a Pacman layout" } else { Reading::Maze.name() };
    let costs = if map.grid().is_some_and(|grid| grid.cells().iter().any(|&cell| cell > 1)) {
        "its digits"
    } else {
        ""
    };
    let mut scene = Scene::between(map, start, goal);
    if goals.len() > 1 {
        scene.set_goals(&goals).map_err(|cause| ReadError::new(1, cause))?;
        notes.push(format!(
            "The drawing has {} goals. Reaching any of them ends the search.",
            goals.len()
        ));
    }
    if food.len() > 1 {
        notes.extend(visit_food(&mut scene, &food));
    }
    Ok(Found::new(Opened { scene, notes }, form, costs))
}
