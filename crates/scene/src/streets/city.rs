//! The streets that are built in. A page fetches them only when they are wanted.

use std::sync::{Arc, OnceLock};

use wayfront_search::MissingPart;

use super::Plan;
use crate::quoted;

/// The id of the one built-in city.
pub const CITY: &str = "helsinki";

static PLAN: OnceLock<Arc<Plan>> = OnceLock::new();

/// Hands over the bytes of `maps/helsinki.plan`, which are left out of WebAssembly.
pub fn supply_city(packed: &[u8]) -> Result<(), String> {
    if PLAN.get().is_none() {
        _ = PLAN.set(Plan::unpack(packed)?.into());
    }
    Ok(())
}

/// A plan, and the id that stands for it if it is built in.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct PlanSource {
    pub plan: Arc<Plan>,
    pub city: Option<&'static str>,
}

impl From<Plan> for PlanSource {
    fn from(plan: Plan) -> Self {
        Self { plan: plan.into(), city: None }
    }
}

impl PlanSource {
    /// Looks up a built-in city, in any letter case.
    pub fn city(id: &str) -> Result<Self, String> {
        Self::check_city(id)?;
        Self::built_in().map_err(|part| part.to_string())
    }

    pub(crate) fn check_city(id: &str) -> Result<(), String> {
        match id.trim().eq_ignore_ascii_case(CITY) {
            true => Ok(()),
            false => Err(format!("there is no city {}; the one built in is {CITY}", quoted(id))),
        }
    }

    /// The streets of [`CITY`].
    pub fn built_in() -> Result<Self, MissingPart> {
        #[cfg(not(target_family = "wasm"))]
        supply_city(include_bytes!("../../maps/helsinki.plan")).expect("the city is tested");
        Ok(Self { plan: PLAN.get().ok_or(MissingPart::City)?.clone(), city: Some(CITY) })
    }
}
