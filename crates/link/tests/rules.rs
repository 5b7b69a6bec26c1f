//! A rule that is declared travels in files and links, with no more code.

use wayfront_link::{Link, Packed, Source, View};
use wayfront_scene::{EXAMPLES, RULES, RuleValues, Scene};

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
            assert_eq!(rule.get(&scene), Some(value));
            assert_eq!(Scene::read(&scene.write()).unwrap().scene, scene);
            let link = Link::read(&Packed::scene(&scene).fragment(&View::at(0))).unwrap();
            assert_eq!(link.source, Source::Scene(scene.into()));
        }
    }
}
