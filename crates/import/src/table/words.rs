//! What the name of a column says of it, in English and the larger European languages.

use heck::ToSnakeCase;

use crate::Role;

const FROM: &str = "from source src origin orig start tail u a node1 city1 vertex1 departure parent von de desde origen origem da départ depart van";
const TO: &str = "to target dst dest destination end head goal v b node2 city2 vertex2 arrival child nach ziel à vers hasta destino arrivée naar";
/// The likeliest first. Those of the last group are equally likely.
const COSTS: [&str; 3] = [
    "cost costs kosten coût cout coste costo custo",
    "weight weights w gewicht poids peso",
    "distance dist length len km kilometres kilometers miles mi metres meters time minutes mins min seconds hours duration price fare \
     kilometer minuten minutos entfernung distanz länge zeit dauer longueur durée distancia distância distanza afstand",
];
const OF_NODES: [(Role, &str); 6] = [
    (Role::Longitude, "longitude lon lng long längengrad longitud"),
    (Role::Latitude, "latitude lat breitengrad breite latitud"),
    (Role::X, "x easting"),
    (Role::Y, "y northing"),
    (Role::H, "h heuristic heuristics estimate heuristik heuristique heurística sld"),
    (
        Role::Name,
        "name node id city label town place vertex state station knoten stadt ort nom ville nodo nombre",
    ),
];

/// A column's name, cut into words in small letters.
#[derive(PartialEq)]
pub(super) struct Words(Vec<String>);

impl Words {
    pub fn of(name: &str) -> Self {
        let snake = if name.len() > 200 { String::new() } else { name.to_snake_case() };
        let mut words: Vec<String> =
            snake.split('_').filter(|word| !word.is_empty()).map(str::to_owned).collect();
        // "Node 1" is as "node1", and "City A" as "a".
        if let [noun, which] = &words[..]
            && ["node", "city", "vertex", "town", "station"].contains(&&**noun)
            && "12ab".contains(&**which)
        {
            words = vec![if "1a".contains(&**which) { "node1" } else { "node2" }.to_owned()];
        }
        Self(words)
    }

    /// A single letter counts only alone, but for x, y and h.
    fn has(&self, known: &str) -> bool {
        let counts =
            |word: &&String| word.len() > 1 || self.0.len() == 1 || "xyh".contains(&***word);
        self.0.iter().filter(counts).any(|word| known.split(' ').any(|known| known == word))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// 0 for the likeliest name of a cost.
    pub fn cost_rank(&self) -> Option<usize> {
        COSTS.iter().position(|group| self.has(group))
    }

    /// "cost" for "reverse_cost". `None` for a name that says nothing of the way back.
    pub fn unreversed(&self) -> Option<Self> {
        let is_reverse =
            |word: &String| ["reverse", "rev", "reversed", "back", "backward"].contains(&&**word);
        let rest = Self(self.0.iter().filter(|word| !is_reverse(word)).cloned().collect());
        Some(rest).filter(|rest| rest.count() < self.count() && rest.cost_rank().is_some())
    }

    pub fn is_degrees(&self) -> bool {
        self.has(OF_NODES[0].1) || self.has(OF_NODES[1].1)
    }

    pub fn is_row_number(&self) -> bool {
        self.0.is_empty() || self.has("id no nr number index row edge unnamed key")
    }

    pub fn in_node_table(&self) -> Option<Role> {
        let is_distance_to_go = self.cost_rank().is_some() && self.has("to goal straight");
        OF_NODES
            .iter()
            .find(|(_, known)| self.has(known))
            .map(|&(role, _)| role)
            .filter(|_| !is_distance_to_go)
            .or(is_distance_to_go.then_some(Role::H))
    }

    pub fn in_edge_list(&self) -> Option<Role> {
        let end = [FROM, TO].iter().position(|known| self.has(known));
        match (&*self.0.concat(), end, self.in_node_table()) {
            ("searchstart", ..) => Some(Role::Start),
            ("searchgoal", ..) => Some(Role::Goal),
            ("oneway" | "isoneway" | "directed" | "isdirected" | "einbahn", ..) => {
                Some(Role::OneWay)
            }
            _ if self.cost_rank().is_some() => Some(Role::Cost),
            (_, Some(end), Some(Role::X | Role::Longitude)) => Some([Role::FromX, Role::ToX][end]),
            (_, Some(end), Some(Role::Y | Role::Latitude)) => Some([Role::FromY, Role::ToY][end]),
            (_, Some(end), Some(Role::H)) => Some([Role::FromH, Role::ToH][end]),
            (_, end, _) => end.map(|end| [Role::From, Role::To][end]),
        }
    }

    pub fn is_known(&self) -> bool {
        self.in_edge_list().or(self.in_node_table()).is_some()
    }
}
