//! `--course` and `--rule`, wherever a search can be changed.

use wayfront_scene::{COURSES, RULES, Rule};

#[derive(clap::Args)]
pub struct RuleOptions {
    #[arg(long, value_name = "ID", help = course_help())]
    course: Option<String>,
    #[arg(long = "rule", value_name = "NAME=VALUE", help = rule_help())]
    rules: Vec<String>,
}

fn course_help() -> String {
    let ids: Vec<&str> = COURSES.iter().map(|course| course.id).collect();
    format!("The rules and the words of a course: {}, or none", ids.join(", "))
}

fn rule_help() -> String {
    let ids: Vec<&str> =
        RULES.iter().map(|rule| rule.id).filter(|&id| id != Rule::COURSE).collect();
    format!(
        "A rule of the search, which overrides the course: {}. Give one for each",
        ids.join(", ")
    )
}

impl RuleOptions {
    /// Each rule's id and its value, with the course first.
    pub fn pairs(&self) -> Result<Vec<(String, String)>, String> {
        let course = self.course.iter().map(|id| Ok((Rule::COURSE.to_owned(), id.clone())));
        let rules = self.rules.iter().map(|typed| {
            let (id, value) =
                typed.split_once('=').ok_or("--rule takes a name and a value, as in ties=name")?;
            Ok((Rule::find(id)?.id.to_owned(), value.to_owned()))
        });
        course.chain(rules).collect()
    }
}
