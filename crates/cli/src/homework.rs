//! `wayfront exercise`, `assignment`, `homework` and `bank`.

use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};
use wayfront_practice::{
    ClassList, Column, ColumnChoice, CourseSite, MAX_LIST, NOT_SECURE, Opening, Role,
};
use wayfront_scene::counted;

use crate::input;
use crate::link::Site;
use crate::output::{spare_inputs, write_all};
use crate::progress::counting;
use crate::recipe::Recipe;
use crate::terminal::{table, warn};

#[derive(clap::Args)]
pub struct One {
    /// Any text, such as a student number. The scene file is printed
    #[arg(value_name = "SEED")]
    seed: String,
    #[command(flatten)]
    recipe: Recipe,
}

impl One {
    pub fn run(&self) -> Result<String> {
        Ok(self.recipe.assignment(false)?.scene(&self.seed).map_err(Error::msg)?.write())
    }
}

#[derive(clap::Args)]
#[command(after_help = NOT_SECURE)]
#[group(skip)]
pub struct Shared {
    /// Also save the assignment, which marking needs, to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace a file that has another assignment
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    recipe: Recipe,
}

impl Shared {
    pub fn run(&self) -> Result<String> {
        let assignment = self.recipe.assignment(true)?;
        // A link that no student could use must not go out.
        assignment.scene("").map_err(Error::msg)?;
        let link = assignment.link(self.site.address()?);
        if let Some(path) = &self.output {
            let old = std::fs::read(path).ok().filter(|_| !self.force);
            ensure!(
                old.is_none_or(|old| old == assignment.write().as_bytes()),
                "{} has something else in it; choose another name, or give --force",
                path.display()
            );
            write_all(&[(path.clone(), assignment.write())])?;
        }
        eprintln!("This link is for the whole class. It has {}.\n{NOT_SECURE}", assignment.size());
        Ok(link + "\n")
    }
}

#[derive(clap::Args)]
#[command(after_help = NOT_SECURE)]
#[group(skip)]
pub struct Class {
    /// A class list, as a course site or a spreadsheet saves it
    #[arg(value_name = "CLASS")]
    list: PathBuf,
    /// The folder for links.csv, sheets.html, key.html and key.csv
    #[arg(short, long, value_name = "FOLDER", required_unless_present = "preview")]
    output: Option<PathBuf>,
    /// Replace a links.csv of other homework, which is needed to mark that
    #[arg(long)]
    force: bool,
    /// The column that seeds each map: its heading, letter or number
    #[arg(long, value_name = "COLUMN")]
    id_column: Option<String>,
    /// A column of names. Give one for each
    #[arg(long, value_name = "COLUMN")]
    name_column: Vec<String>,
    /// Only show how the list is read
    #[arg(long)]
    preview: bool,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    recipe: Recipe,
}

/// Each of `columns` has this role.
pub fn chosen<'a>(
    role: Role,
    columns: impl IntoIterator<Item = &'a String>,
) -> impl Iterator<Item = ColumnChoice> {
    columns.into_iter().map(move |column| ColumnChoice { column: column.clone(), role })
}

/// What each column was taken for, as a table.
pub fn columns_table(columns: &[Column]) -> String {
    let rows =
        columns.iter().map(|it| [it.name.clone(), it.role.name().to_owned(), it.example.clone()]);
    table(["Column", "Taken for", "First cell"], rows)
}

/// Whether `new` has every link of `old`, so that it can still mark all who were sent one.
fn keeps_links(old: &str, new: &str) -> bool {
    let mut links =
        old.split([',', '"', '\n', '\r']).filter(|cell| cell.contains("#1.")).peekable();
    links.peek().is_some() && links.all(|link| new.contains(link))
}

impl Class {
    pub fn run(&self) -> Result<String> {
        let assignment = self.recipe.assignment(false)?;
        let choices: Vec<_> = chosen(Role::Number, &self.id_column)
            .chain(chosen(Role::Name, &self.name_column))
            .collect();
        let class =
            ClassList::read(&input::text(&self.list, MAX_LIST)?, &choices).map_err(Error::msg)?;
        let Some(folder) = self.output.as_ref().filter(|_| !self.preview) else {
            warn(class.notes.iter().chain(&class.fault));
            return Ok(columns_table(&class.columns)
                + "\n"
                + &table(["Student", "Seed"], class.students.into_iter()));
        };
        eprintln!("{}", Column::sentence(&class.usable().map_err(Error::msg)?.columns));
        let opening = if self.recipe.has_parts() { Opening::HandIn } else { Opening::Check };
        let homework = assignment
            .homework(&class, self.site.address()?, opening, &counting("maps"))
            .map_err(Error::msg)?;
        warn(&homework.notes);
        // The links come last, so that they are never there without their key.
        let files = [
            ("sheets.html", homework.sheets),
            ("key.html", homework.key),
            ("key.csv", homework.key_table),
            ("links.csv", homework.links.clone()),
        ]
        .map(|(name, text)| (folder.join(name), text));
        // A path such as `new/..` names no file until its folders exist.
        std::fs::create_dir_all(folder).with_context(|| folder.display().to_string())?;
        let inputs: Vec<PathBuf> = [self.list.clone()]
            .into_iter()
            .chain(self.recipe.assignment.iter().map(PathBuf::from))
            .collect();
        files.iter().try_for_each(|(path, _)| spare_inputs(path, &inputs))?;
        let old = std::fs::read(folder.join("links.csv")).ok().filter(|_| !self.force);
        ensure!(
            old.is_none_or(|old| keeps_links(&String::from_utf8_lossy(&old), &homework.links)),
            "{} has the links of other homework; choose another folder, or give --force",
            folder.display()
        );
        write_all(&files)?;
        let class = counted(homework.count.into(), "student");
        Ok(format!(
            "Wrote links.csv, sheets.html, key.html and key.csv for {class} to {}.\n{NOT_SECURE}\n",
            folder.display()
        ))
    }
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Bank {
    /// The course site
    #[arg(long = "for", value_name = "SITE", value_parser = ["moodle", "canvas"], ignore_case = true)]
    course_site: String,
    /// How many maps, from 1 to 500
    #[arg(long, value_name = "N", default_value_t = 30)]
    variants: u32,
    /// The file to import: .xml for Moodle, and .zip for Canvas
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// With --base, the feedback has a link that steps through each search
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    recipe: Recipe,
}

impl Bank {
    pub fn run(&self) -> Result<String> {
        let assignment = self.recipe.assignment(true)?;
        let site = if self.course_site.eq_ignore_ascii_case("moodle") {
            CourseSite::Moodle
        } else {
            CourseSite::Canvas
        };
        spare_inputs(
            &self.output,
            &Vec::from_iter(self.recipe.assignment.iter().map(PathBuf::from)),
        )?;
        let bank = assignment
            .bank(site, self.variants, self.site.given()?, &counting("maps"))
            .map_err(Error::msg)?;
        warn(&bank.notes);
        write_all(&[(self.output.clone(), bank.bytes)])?;
        Ok(format!(
            "Wrote {} to {}.\n{}\n",
            counted(self.variants.into(), "variant"),
            self.output.display(),
            bank.steps
        ))
    }
}
