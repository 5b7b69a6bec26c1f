//! Moodle XML, with a question of embedded answers (cloze) for each variant.
//!
//! It follows `question/format/xml/format.php` and `question/type/multianswer/questiontype.php` of Moodle 4.5.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use wayfront_export::html_text;

use super::fields::Field;
use super::question::Question;

/// Moodle stores a question's mark, which is the sum of its weights, in five digits.
const MOST_WEIGHT: f64 = 99_999.0;

/// Whole numbers in the proportion of the fields' points. Moodle shows a field with any other weight as text, with its answer.
fn weights(fields: &[Field]) -> Vec<u64> {
    let total: f64 = fields.iter().map(|it| it.points).sum();
    let is_whole = |&scale: &f64| {
        fields.iter().all(|it| (it.points * scale - (it.points * scale).round()).abs() < 1e-6)
    };
    let most = (MOST_WEIGHT - fields.len() as f64) / total;
    let scale = (1..=most as u32).map(f64::from).find(is_whole).unwrap_or(most);
    fields.iter().map(|it| (it.points * scale).round() as u64).collect()
}

/// No option has a character that the syntax uses: they are names, cells, numbers and a few words.
fn cloze(field: &Field, weight: u64) -> String {
    let option = |text: &String| format!("{}{text}", if *text == field.right { "=" } else { "" });
    match field.tolerance {
        // A student whose language has a decimal comma may be marked wrong for typing one.
        Some(0.0) if field.options.iter().all(|it| !it.contains('.')) => {
            format!("{{{weight}:NUMERICAL:={}:0}}", field.right)
        }
        _ => format!(
            "{{{weight}:MULTICHOICE:{}}}",
            field.options.iter().map(option).collect::<Vec<_>>().join("~")
        ),
    }
}

fn written(question: &Question, name: &str) -> String {
    let weights = weights(&question.fields);
    let text = question
        .html("@@PLUGINFILE@@/map.svg", |index| cloze(&question.fields[index], weights[index]));
    let [name, text, feedback] = [name, &text, &question.feedback].map(html_text);
    let figure = BASE64_STANDARD.encode(&question.figure);
    format!(
        r#"<question type="cloze">
<name><text>{name}</text></name>
<questiontext format="html"><text>{text}</text><file name="map.svg" path="/" encoding="base64">{figure}</file></questiontext>
<generalfeedback format="html"><text>{feedback}</text></generalfeedback>
<penalty>0.3333333</penalty>
<hidden>0</hidden>
</question>
"#
    )
}

/// All go into a category with the name of the assignment.
pub(super) fn write(title: &str, questions: &[(String, Question)]) -> Vec<u8> {
    // A single slash would begin a subcategory.
    let category = html_text(&title.replace('/', "//"));
    let questions: String =
        questions.iter().map(|(name, question)| written(question, name)).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>$course$/top/{category}</text></category></question>
{questions}</quiz>
"#
    )
    .into_bytes()
}
