//! `wayfront link`.

use anyhow::{Error, Result, ensure};
use wayfront_link::{LONG_LINK, Packed, View};
use wayfront_scene::grouped;

use crate::question::{Method, Question, parse_step};

#[derive(clap::Args)]
pub struct Site {
    /// The address of the site that students will open
    #[arg(long, value_name = "URL", default_value = Site::LOCAL)]
    base: String,
}

impl Site {
    /// Where `npm start` and `wayfront-serve` open the page.
    pub const LOCAL: &str = "http://localhost:4173/";

    /// What a link begins with before its #, unless that is only this computer.
    pub fn given(&self) -> Result<Option<&str>> {
        let base = self.base.split('#').next().unwrap_or_default();
        ensure!(base.contains("://"), "--base must be a whole address, such as https://{base}");
        Ok(Some(base).filter(|&base| base != Self::LOCAL))
    }

    /// The same, or else this computer.
    pub fn address(&self) -> Result<&str> {
        Ok(self.given()?.unwrap_or_else(|| {
            eprintln!(
                "note: this link opens only on this computer. For students, give --base URL."
            );
            Self::LOCAL
        }))
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    question: Question,
    #[command(flatten)]
    method: Method,
    /// The step to open at, or "end" [default: a link's own, or 0]
    #[arg(long, value_name = "N", value_parser = parse_step)]
    step: Option<u32>,
    /// Ask the student to predict each step, to do so with the numbers, to type the whole order, or to fill in the table or the boxes
    #[arg(long, value_name = "MODE", value_parser = ["predict", "numbers", "answer", "table", "boxes"])]
    practice: Option<String>,
    #[command(flatten)]
    site: Site,
    /// Where the scene file is published. The link then names it, and stays short
    #[arg(long, value_name = "URL", conflicts_with_all = ["from", "to", "cost", "directed", "profile", "threshold", "cell", "algorithm", "estimate", "formula", "priority", "sensor", "landmarks", "delta", "rules"])]
    file: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<String> {
    let (scene, view) = arguments.method.ask(&arguments.question)?;
    let view = view.unwrap_or_default();
    let view = arguments.step.map_or(view.clone(), |step| View { step, part: None, ..view });
    let packed = match &arguments.file {
        Some(url) => Packed::file(url).map_err(Error::msg)?,
        None => Packed::scene(&scene),
    };
    let view = View { tab: arguments.practice.clone().or(view.tab), ..view };
    let link = format!("{}#{}", arguments.site.address()?, packed.fragment(&view));
    if link.len() > LONG_LINK {
        let [length, safe] = [link.len(), LONG_LINK].map(|count| grouped(count as u64));
        eprintln!(
            "warning: this link has {length} characters, and mail and chat programs break some of over {safe}. \
             Publish the scene file, and name it with --file URL."
        );
    }
    Ok(link)
}
