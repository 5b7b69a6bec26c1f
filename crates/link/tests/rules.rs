//! A rule that is declared travels in files and links, with no more code.

use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{COURSES, EXAMPLES, Example, MainPicture, RULES, RuleValues, Scene};

#[test]
fn every_value_of_every_rule_comes_back() {
    for rule in RULES {
        let values: Vec<String> = match rule.values {
            RuleValues::Names(options) => {
                options(&EXAMPLES[0].scene()).iter().map(|[id, ..]| id.to_string()).collect()
            }
            RuleValues::Switch(options) => options.map(|[id, ..]| id.to_owned()).into(),
            RuleValues::Number { range, .. } => range.map(|end| end.to_string()).into(),
            other => panic!("{other:?} has no values to try"),
        };
        for value in values {
            let mut scene = EXAMPLES[0].scene();
            rule.set(&mut scene, Some(&value)).unwrap();
            assert!(rule.set(&mut scene, Some("no such value")).is_err());
            // A value that is in force anyway need not be stored.
            assert_eq!(rule.get(&scene).or_else(|| rule.in_force(&scene)), Some(value));
            assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
            let link = Link::read(&Packed::scene(&scene).fragment(&View::at(0))).unwrap();
            assert_eq!(link.source, Source::Scene(scene.into()));
        }
    }
}

#[test]
fn a_course_comes_back_with_each_rule_that_overrides_it_and_with_goals_and_a_picture() {
    let romania = Example::find("romania").unwrap().scene();
    for (course, rule) in
        COURSES.iter().flat_map(|it| RULES[1..].iter().map(move |rule| (it, rule)))
    {
        let mut scene = Scene { picture: MainPicture::Both, ..romania.clone() };
        scene.set_course(Some(course));
        scene.set_goals(&[3, 1, 7]).unwrap();
        let RuleValues::Names(options) = rule.values else { continue };
        for [value, ..] in options(&scene) {
            rule.set(&mut scene, Some(value)).unwrap();
            assert!(!rule.applies_to(&scene) || rule.in_force(&scene).as_deref() == Some(value));
            assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
            let link = Link::read(&Packed::scene(&scene).fragment(&View::at(0))).unwrap();
            assert_eq!(link.source, Source::Scene(scene.clone().into()));
        }
    }
}
