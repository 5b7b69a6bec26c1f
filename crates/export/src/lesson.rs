//! A whole lesson as slides: which there are, and the Beamer file that has them.

use serde::Serialize;
use wayfront_scene::Scene;
use wayfront_view::{Session, TableKind};

use crate::drawing::Drawing;
use crate::plain_text::plain_text;
use crate::run::Run;
use crate::slides::{Beside, Figures};
use crate::tex_memory::Memory;
use crate::{Options, figure, tikz};

/// Gives the first step from this one on that has a question, and that question.
pub type Asker = fn(&Session, u32) -> Option<(u32, String)>;

/// One slide of a lesson.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export_to = "export.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Slide {
    /// The step that it shows.
    pub step: u32,
    /// Plain text, with a line for each paragraph.
    pub caption: String,
    /// Whether it asks for the next step, and so must not give that away.
    pub is_question: bool,
}

/// One scene of a lesson, and its slides.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, export_to = "export.ts"))]
#[serde(rename_all = "camelCase")]
pub struct Section {
    /// It is written as the text of a scene file.
    #[serde(serialize_with = "as_file")]
    #[cfg_attr(test, ts(type = "string"))]
    pub scene: Scene,
    /// In order.
    pub slides: Vec<Slide>,
    /// Whether the lesson shows a table of distances, to which its words may refer.
    pub has_table: bool,
}

fn as_file<S: serde::Serializer>(scene: &Scene, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&scene.write())
}

impl Section {
    /// Each stop is its step, its Markdown, and whether it is a question. A question is followed by
    /// its answer, unless the next stop shows that step itself.
    pub fn new(scene: Scene, stops: &[(u32, &str, bool)], ask: Asker) -> Self {
        let runs = Run::all(&scene);
        let (last, mut slides) = (Run::longest(&runs), Vec::new());
        for (index, &(step, text, is_question)) in stops.iter().enumerate() {
            let (step, caption) = (step.min(last), plain_text(text));
            let Some((asked, prompt)) = is_question.then(|| ask(&runs[0].0, step + 1)).flatten()
            else {
                slides.push(Slide { step, caption, is_question: false });
                continue;
            };
            let caption = format!("{caption}\n{prompt}").trim_start().to_owned();
            slides.push(Slide { step: asked - 1, caption, is_question: true });
            if stops.get(index + 1).is_none_or(|next| next.0.min(last) != asked) {
                let report = runs[0].report(asked);
                let caption = format!("{} {}", report.headline, report.detail).trim().to_owned();
                slides.push(Slide { step: asked, caption, is_question: false });
            }
        }
        let is_answer = scene.algorithm.tabular().is_some() || !scene.has_goal;
        let has_table = is_answer && runs.len() == 1 && TableKind::of(&scene).is_some();
        Self { scene, slides, has_table }
    }

    fn drawings(&self, options: Options) -> Result<Vec<Drawing>, String> {
        let beside = options.beside.or(self.has_table.then_some(Beside::Table));
        let (scene, table) = Beside::arrange(beside, self.scene.clone());
        figure::check_size(&scene)?;
        let mut runs = Run::all(&scene);
        let steps: Vec<u32> = self.slides.iter().map(|slide| slide.step).collect();
        let medium = figure::slide_medium(&runs, &Vec::from_iter(steps.iter().copied().map(Some)));
        let draw = |slide: &Slide| {
            runs.iter_mut().for_each(|run| run.set_asking(slide.is_question));
            let figures = Figures { scene: &scene, runs: &runs, table, beside, steps: &steps };
            let drawing = figures.draw(Some(slide.step), medium, Some(&slide.caption))?;
            Memory::default().admit(&drawing, true)?;
            Ok(drawing)
        };
        self.slides.iter().map(draw).collect()
    }
}

/// A title page and a frame for each slide. A scene that TeX cannot draw keeps its words, and a
/// warning says why.
pub fn lesson_beamer(
    [title, summary]: [&str; 2],
    sections: &[Section],
    options: Options,
) -> (String, Vec<String>) {
    let (mut frames, mut warnings) = (tikz::title_frame(title, summary), Vec::new());
    for (number, section) in (1..).zip(sections) {
        match section.drawings(options) {
            Ok(drawings) => frames += &tikz::frames(title, &drawings, options.is_grey),
            Err(cause) => {
                frames.extend(section.slides.iter().map(|it| tikz::text_frame(title, &it.caption)));
                warnings.push(format!("The slides of scene {number} have no picture: {cause}."));
            }
        }
        frames += &tikz::note(&section.scene.rules_in_sentences());
    }
    (tikz::beamer_document(&frames, options.is_grey), warnings)
}
