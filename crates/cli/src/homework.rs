//! `wayfront exercise` and `wayfront homework`.

use std::path::PathBuf;

use anyhow::{Context, Error, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use wayfront_practice::{ALGORITHMS, Exercise, MAX_LIST, MORE_ALGORITHMS, NOT_SECURE, Shape, Want};
use wayfront_scene::counted;

use crate::input;
use crate::link::Site;
use crate::output::{spare_inputs, write_all};
use crate::rules::RuleOptions;

fn want_parser() -> impl TypedValueParser<Value = Want> {
    PossibleValuesParser::new(Want::ALL.map(|(id, _)| id)).try_map(|typed| {
        let found = Want::ALL.into_iter().find(|(id, _)| id.eq_ignore_ascii_case(&typed));
        found.map(|(_, want)| want).ok_or("no such property")
    })
}

#[derive(clap::Args)]
struct Recipe {
    /// What must happen in the search. Give several with commas between them
    #[arg(long = "with", value_name = "PROPERTY", value_delimiter = ',', value_parser = want_parser(), ignore_case = true)]
    wants: Vec<Want>,
    /// The search
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(ALGORITHMS.iter().chain(&MORE_ALGORITHMS)), ignore_case = true, default_value_t = Exercise::default().algorithm)]
    algorithm: String,
    /// A grid with weights, and not a graph
    #[arg(long)]
    grid: bool,
    /// How many steps the search makes, from 5 to 14
    #[arg(long, value_name = "N", default_value_t = Exercise::default().steps)]
    steps: u32,
    /// The tie rule: low-h, name, oldest, newest or path [default: the course's, or low-h]
    #[arg(long, value_name = "RULE")]
    ties: Option<String>,
    #[command(flatten)]
    rules: RuleOptions,
    /// The moves on a grid [default: 4]
    #[arg(long, value_name = "4|8", value_parser = ["4", "8"], requires = "grid")]
    moves: Option<String>,
    /// Another number gives the same students other maps
    #[arg(long, value_name = "N", default_value_t = Exercise::default().set)]
    set: u32,
    /// What heads the sheet and the page
    #[arg(long, value_name = "TEXT", default_value_t = Exercise::default().title)]
    title: String,
}

impl Recipe {
    fn exercise(&self) -> Result<Exercise> {
        let mut rules = self.rules.pairs().map_err(Error::msg)?;
        rules.extend(
            self.ties.clone().filter(|_| !rules.is_empty()).map(|ties| ("ties".to_owned(), ties)),
        );
        Ok(Exercise {
            title: self.title.clone(),
            shape: if self.grid { Shape::Grid } else { Shape::Graph },
            algorithm: self.algorithm.clone(),
            ties: self.ties.clone().unwrap_or(Exercise::default().ties),
            steps: self.steps,
            wants: self.wants.clone(),
            set: self.set,
            rules,
            has_diagonals: self.moves.as_deref() == Some("8"),
        })
    }
}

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
        Ok(self.recipe.exercise()?.variant(&self.seed).map_err(Error::msg)?.write())
    }
}

#[derive(clap::Args)]
#[command(after_help = NOT_SECURE)]
#[group(skip)]
pub struct Class {
    /// A CSV with a column of student numbers, of names, or both
    #[arg(value_name = "CLASS")]
    list: PathBuf,
    /// The folder for links.csv, sheets.html, key.html and key.csv
    #[arg(short, long, value_name = "FOLDER")]
    output: PathBuf,
    /// Replace a links.csv of other homework, which is needed to mark that
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    site: Site,
    #[command(flatten)]
    recipe: Recipe,
}

impl Class {
    pub fn run(&self) -> Result<String> {
        let (list, folder) = (input::text(&self.list, MAX_LIST)?, &self.output);
        let homework =
            self.recipe.exercise()?.homework(&list, self.site.address()?).map_err(Error::msg)?;
        homework.notes.iter().for_each(|note| eprintln!("warning: {note}"));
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
        files
            .iter()
            .try_for_each(|(path, _)| spare_inputs(path, std::slice::from_ref(&self.list)))?;
        let old = std::fs::read(folder.join("links.csv")).ok().filter(|_| !self.force);
        ensure!(
            old.is_none_or(|old| old == homework.links.as_bytes()),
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
