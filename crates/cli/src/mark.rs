//! `wayfront mark`, and `check --answers`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Error, Result};
use wayfront_practice::{
    Attempt, Column, Filling, Gradebook, Key, MAX_LIST, MarkingChoices, Results, Review, Role,
};

use crate::homework::{chosen, columns_table};
use crate::input;
use crate::link::Site;
use crate::output::{spare_inputs, write_all};
use crate::progress::counting;
use crate::recipe::open_assignment;
use crate::terminal::{table, warn};

/// So many kinds of mistake are listed.
const MISTAKES: usize = 5;

fn parse_match(typed: &str) -> Result<(u32, String), String> {
    let both = typed
        .split_once('=')
        .and_then(|(line, who)| Some((line.trim().parse().ok()?, who.to_owned())));
    both.ok_or_else(|| "give a line and a student, as in 12=1001".to_owned())
}

/// How a list of answers is marked, whatever it is marked against.
#[derive(clap::Args)]
#[command(next_help_heading = "Marking a class")]
pub struct Options {
    /// The column that says who the student is: its heading, letter or number
    #[arg(long, value_name = "COLUMN")]
    id_column: Vec<String>,
    /// The column of answers. With typed answers to several parts, give one for each
    #[arg(long, value_name = "COLUMN")]
    answer_column: Vec<String>,
    /// A column of paths, which belongs to the answer on its left
    #[arg(long, value_name = "COLUMN")]
    path_column: Vec<String>,
    /// A column of costs, which belongs to the answer on its left
    #[arg(long, value_name = "COLUMN")]
    cost_column: Vec<String>,
    /// A column that was taken for something, and is not to be used
    #[arg(long, value_name = "COLUMN")]
    ignore_column: Vec<String>,
    /// Whose the answer on a line is, where its identifiers do not tell
    #[arg(long = "match", value_name = "LINE=STUDENT", value_parser = parse_match)]
    matches: Vec<(u32, String)>,
    /// Which of a student's attempts counts
    #[arg(long, value_name = "WHICH", value_parser = ["best", "last", "first"], default_value = "best")]
    attempt: String,
    /// A class list, to match the answers with [default: the links, or for an assignment the gradebook]
    #[arg(long, value_name = "FILE")]
    class: Option<PathBuf>,
    /// Only show which column is taken for what, and whose each answer is
    #[arg(long)]
    preview: bool,
    /// A gradebook as Canvas, Moodle, Blackboard or Brightspace exports it. -o gets it, filled in
    #[arg(long, value_name = "EXPORT", requires_all = ["column", "output"])]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for these grades
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// The maximum of that column, if the gradebook does not say it
    #[arg(long, value_name = "POINTS", requires = "gradebook")]
    out_of: Option<f64>,
    /// Write 0 for a student who gave no answer, and has no grade yet
    #[arg(long, requires = "gradebook")]
    zeros: bool,
    /// The file for the gradebook, or with no gradebook for the results
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    site: Site,
}

#[derive(clap::Args)]
#[group(skip)]
pub struct Class {
    /// The students' answers, as a course site, a form or a spreadsheet saves them
    #[arg(value_name = "ANSWERS")]
    answers: PathBuf,
    /// The links.csv of the homework [default: a column of ANSWERS called "link"]
    #[arg(long, value_name = "FILE")]
    links: Option<PathBuf>,
    /// The file or the link of the assignment whose hand-in texts these are
    #[arg(long, value_name = "FILE")]
    assignment: Option<String>,
    #[command(flatten)]
    options: Options,
}

impl Class {
    pub fn run(&self) -> Result<String> {
        let links = self.links.as_ref().map(|path| input::text(path, MAX_LIST)).transpose()?;
        let assignment = self.assignment.as_deref().map(open_assignment).transpose()?;
        let key = assignment.as_ref().map(Key::Assignment).or(links.as_deref().map(Key::Links));
        let inputs = self.links.iter().cloned().chain(self.assignment.iter().map(PathBuf::from));
        self.options.mark(
            &self.answers,
            key.unwrap_or(Key::Own),
            links.as_deref(),
            inputs.collect(),
        )
    }
}

fn preview(review: &Review) -> String {
    let row = |it: &wayfront_practice::MatchedRow| {
        let student = it.student.map_or("nobody", |place| &review.students[place as usize][0]);
        [it.line.to_string(), it.who.clone(), student.to_owned(), it.how.clone()]
    };
    warn(&review.fault);
    columns_table(&review.columns)
        + "\n"
        + &table(["Line", "From", "Taken for", "Why"], review.rows.iter().map(row))
}

fn report(Results { right, wrong, missing, unmarked, common, mean, .. }: &Results) {
    if !common.is_empty() {
        eprintln!("The most common mistakes, each with a link to show:");
    }
    for mistake in common.iter().take(MISTAKES) {
        eprintln!("{:>5}  {}\n       {}", mistake.count, mistake.name, mistake.link);
    }
    if !mean.is_empty() {
        eprintln!("The mean is {mean}.");
    }
    if *unmarked > 0 {
        eprintln!(
            "Not marked: {unmarked}. --preview shows each row, and --match LINE=STUDENT says whose one is."
        );
    }
    eprintln!("{right} right, {wrong} wrong, {missing} with no answer.");
}

impl Options {
    fn choices(&self, class: String, links: Option<&str>) -> Result<MarkingChoices> {
        let mut choices = MarkingChoices::default();
        let named = [
            (Role::Number, &self.id_column),
            (Role::Answer, &self.answer_column),
            (Role::Path, &self.path_column),
            (Role::Cost, &self.cost_column),
            (Role::Unused, &self.ignore_column),
        ];
        choices.columns =
            named.into_iter().flat_map(|(role, columns)| chosen(role, columns)).collect();
        choices.attempt = match self.attempt.as_str() {
            "last" => Attempt::Last,
            "first" => Attempt::First,
            _ => Attempt::Best,
        };
        // The links say where the site is.
        let linked =
            links.and_then(|it| it.split_once("#1.")?.0.rsplit([',', ';', '\t', '"', '\n']).next());
        choices.site = self.site.given()?.or(linked).unwrap_or(Site::LOCAL).to_owned();
        (choices.class, choices.matches) = (class, self.matches.clone());
        Ok(choices)
    }

    /// Returns the table of results. All else goes to standard error, or to a file. `inputs` are never written over.
    pub fn mark(
        &self,
        answers: &Path,
        key: Key,
        links: Option<&str>,
        mut inputs: Vec<PathBuf>,
    ) -> Result<String> {
        inputs.extend(
            [answers.to_owned()]
                .into_iter()
                .chain(self.class.clone())
                .chain(self.gradebook.clone()),
        );
        self.output.iter().try_for_each(|path| spare_inputs(path, &inputs))?;
        let named = |path: &Path| path.display().to_string();
        let open = |path: &PathBuf| {
            Gradebook::read(&input::bytes(path, MAX_LIST)?).map_err(Error::msg).context(named(path))
        };
        let gradebook = self.gradebook.as_ref().map(open).transpose()?;
        let class = match (&self.class, key) {
            (Some(path), _) => input::text(path, MAX_LIST)?,
            (None, Key::Assignment(_)) => links
                .map(str::to_owned)
                .or(gradebook.as_ref().map(Gradebook::text))
                .unwrap_or_default(),
            _ => String::new(),
        };
        let review =
            Review::new(&input::text(answers, MAX_LIST)?, key, &self.choices(class, links)?);
        let review = review.map_err(Error::msg).context(named(answers))?;
        if self.preview {
            return Ok(preview(&review));
        }
        if review.fault.is_none() {
            eprintln!("{}", Column::sentence(&review.columns));
            review.has_class.then(|| eprintln!("{}", review.sentence()));
        }
        let results =
            review.mark(&counting("answers")).map_err(Error::msg).context(named(answers))?;
        warn(&results.notes);
        match (&self.output, gradebook.zip(self.gradebook.as_ref())) {
            (Some(output), Some((gradebook, path))) => {
                let mut filling = Filling::default();
                (filling.column, filling.out_of, filling.has_zeros) =
                    (self.column.clone().unwrap_or_default(), self.out_of, self.zeros);
                let filled = gradebook
                    .fill(&results.grades, &filling)
                    .map_err(Error::msg)
                    .context(named(path))?;
                warn(&filled.notes);
                write_all(&[(output.clone(), filled.bytes)])?;
                eprintln!("Wrote {}. {}", output.display(), filled.summary);
            }
            (Some(output), None) => write_all(&[(output.clone(), &results.table)])?,
            _ => {}
        }
        report(&results);
        Ok(if self.output.is_some() && self.gradebook.is_none() {
            String::new()
        } else {
            results.table
        })
    }
}
