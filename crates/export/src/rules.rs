//! The rules under a figure: those in force, and what the page shows in its menus and fields.

use wayfront_scene::Scene;

/// All that a reader must know to repeat the scene's searches, as sentences.
pub fn stated_rules(scene: &Scene) -> String {
    format!("{} {}", scene.stated_choices(), scene.stated_rules_text()).trim().to_owned()
}
