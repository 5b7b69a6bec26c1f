//! A QTI 1.2 package for Canvas: a quiz that draws one question of several drop-down menus from a group.
//!
//! It follows `lib/cc/qti` and `gems/plugins/qti_exporter` of Canvas, and Instructure's QTIMigrationTool.

use std::io::{Cursor, Write};

use wayfront_export::html_text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::fields::Field;
use super::question::Question;

/// Canvas puts a notice in the place of a text of over 16,384 characters, once it has lengthened the figure's address.
const MOST_TEXT: usize = 15_500;
/// Canvas imports longer feedback, but its editor does not save it.
pub(super) const MOST_FEEDBACK: usize = 5120;
const XML: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

fn material(kind: &str, text: &str) -> String {
    format!("<material><mattext texttype=\"text/{kind}\">{}</mattext></material>", html_text(text))
}

fn entry(label: &str, value: &str) -> String {
    format!(
        "<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{value}</fieldentry></qtimetadatafield>"
    )
}

fn blank(index: usize) -> String {
    format!("field{index:03}")
}

/// Canvas needs each option of a question to have an id of its own. It goes by place, so it does not tell the answer.
fn option_id(field: usize, option: usize) -> usize {
    1000 * (field + 1) + option
}

fn menu((index, field): (usize, &Field)) -> String {
    let option = |(place, text): (usize, &String)| {
        format!(
            "<response_label ident=\"{}\">{}</response_label>",
            option_id(index, place),
            material("plain", text)
        )
    };
    let (name, options) =
        (blank(index), field.options.iter().enumerate().map(option).collect::<String>());
    format!(
        "<response_lid ident=\"response_{name}\"><material><mattext>{name}</mattext></material><render_choice>{options}</render_choice></response_lid>\n"
    )
}

fn item(id: &str, name: &str, question: &Question, points: f64) -> Result<String, String> {
    let source = format!("%24IMS-CC-FILEBASE%24/images/{id}.svg");
    let text =
        format!("<div>{}</div>", question.html(&source, |index| format!("[{}]", blank(index))));
    if text.chars().count() > MOST_TEXT {
        return Err("this assignment is too long for one question in Canvas; give it fewer parts or fewer steps".to_owned());
    }
    let fields = || question.fields.iter().enumerate();
    let condition = |(index, field): (usize, &Field)| {
        let right =
            option_id(index, field.options.iter().position(|it| *it == field.right).unwrap_or(0));
        let (name, share) = (blank(index), 100.0 / question.fields.len() as f64);
        format!(
            "<respcondition><conditionvar><varequal respident=\"response_{name}\">{right}</varequal></conditionvar>\
             <setvar varname=\"SCORE\" action=\"Add\">{share:.2}</setvar></respcondition>\n"
        )
    };
    let about = entry("question_type", "multiple_dropdowns_question")
        + &entry("points_possible", &points.to_string());
    let [menus, conditions] =
        [fields().map(menu).collect::<String>(), fields().map(condition).collect()];
    let [name, text, feedback] =
        [html_text(name), material("html", &text), material("html", &question.feedback)];
    Ok(format!(
        r#"<item ident="{id}" title="{name}">
<itemmetadata><qtimetadata>{about}</qtimetadata></itemmetadata>
<presentation>{text}
{menus}</presentation>
<resprocessing><outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
<respcondition continue="Yes"><conditionvar><other/></conditionvar><displayfeedback feedbacktype="Response" linkrefid="general_fb"/></respcondition>
{conditions}</resprocessing>
<itemfeedback ident="general_fb"><flow_mat>{feedback}</flow_mat></itemfeedback>
</item>
"#
    ))
}

fn quiz(id: &str, title: &str, points: f64, items: &str) -> String {
    let attempts = entry("cc_maxattempts", "1");
    format!(
        r#"{XML}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{id}" title="{title}"><qtimetadata>{attempts}</qtimetadata>
<section ident="root_section"><section ident="{id}_group" title="{title}">
<selection_ordering><selection><selection_number>1</selection_number><selection_extension><points_per_item>{points}</points_per_item></selection_extension></selection></selection_ordering>
{items}</section></section></assessment></questestinterop>
"#
    )
}

/// The results are hidden, since the feedback of one variant would help those who are still at work.
fn settings(id: &str, title: &str, points: f64) -> String {
    format!(
        r#"{XML}<quiz identifier="{id}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
<title>{title}</title><description></description><shuffle_answers>false</shuffle_answers><scoring_policy>keep_highest</scoring_policy>
<hide_results>always</hide_results><quiz_type>assignment</quiz_type><points_possible>{points}</points_possible>
<show_correct_answers>false</show_correct_answers><allowed_attempts>1</allowed_attempts><available>false</available>
</quiz>
"#
    )
}

fn manifest(id: &str, figures: &[(String, String)]) -> String {
    let figure = |(index, (path, _)): (usize, &(String, String))| {
        format!(
            "<resource identifier=\"{id}_figure{index}\" type=\"webcontent\" href=\"{path}\"><file href=\"{path}\"/></resource>\n"
        )
    };
    let figures: String = figures.iter().enumerate().map(figure).collect();
    format!(
        r#"{XML}<manifest identifier="{id}_manifest" xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata><organizations/><resources>
<resource identifier="{id}" type="imsqti_xmlv1p2"><file href="{id}/{id}.xml"/><dependency identifierref="{id}_meta"/></resource>
<resource identifier="{id}_meta" type="associatedcontent/imscc_xmlv1p1/learning-application-resource" href="{id}/assessment_meta.xml"><file href="{id}/assessment_meta.xml"/></resource>
{figures}</resources></manifest>
"#
    )
}

/// `id` must be another for each assignment, because Canvas matches ids across a whole course.
pub(super) fn write(
    id: &str,
    title: &str,
    points: f64,
    questions: &[(String, Question)],
) -> Result<Vec<u8>, String> {
    let (title, mut items, mut files) = (html_text(title), String::new(), Vec::new());
    for (index, (name, question)) in questions.iter().enumerate() {
        let own = format!("{id}_{index}");
        items += &item(&own, name, question, points)?;
        files.push((format!("images/{own}.svg"), question.figure.clone()));
    }
    files.extend([
        ("imsmanifest.xml".to_owned(), manifest(id, &files)),
        // Canvas finds the settings only in a folder with the id of the quiz.
        (format!("{id}/assessment_meta.xml"), settings(id, &title, points)),
        (format!("{id}/{id}.xml"), quiz(id, &title, points, &items)),
    ]);
    let zipped = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, text) in &files {
            zip.start_file(path, SimpleFileOptions::DEFAULT)?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    };
    zipped().map_err(|error| error.to_string())
}
