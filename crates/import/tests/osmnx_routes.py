"""Writes osmnx_routes.tsv: routes in Monaco and Andorra by OSMnx and networkx, for data.rs to match.

    pip install osmnx osmium
    python osmnx_routes.py "$WAYFRONT_DATA/osm" > osmnx_routes.tsv

OSMnx builds the graph: its lengths, one-way streets and roundabouts are its own. It has no rules
of access or of speed for a file, so those follow docs/streets.md.
"""

import random
import re
import sys
import tempfile
from pathlib import Path

import networkx
import osmium
import osmnx

SPEEDS = {
    "motorway": 110, "trunk": 80, "primary": 60, "secondary": 50, "tertiary": 40, "unclassified": 40,
    "motorway_link": 60, "trunk_link": 50, "primary_link": 40, "secondary_link": 40, "tertiary_link": 30,
    "road": 30, "residential": 30, "living_street": 10, "service": 15,
}
SHARED = set(SPEEDS) - {"motorway", "motorway_link"}
PATHS = {"track", "path", "cycleway"}
FOOTWAYS = {"pedestrian", "footway", "bridleway", "steps", "corridor", "platform"}
BARRED = {"no", "private", "agricultural", "forestry", "emergency", "military", "psv", "bus", "use_sidepath", "dismount"}
# The usual ways, the keys that name the traveller, and the wider keys.
PROFILES = {
    "car": (set(SPEEDS), ["motorcar", "motor_vehicle"], ["vehicle", "access"]),
    "bicycle": (SHARED | PATHS, ["bicycle"], ["vehicle", "access"]),
    "walking": (SHARED | PATHS | FOOTWAYS, ["foot"], ["access"]),
}
PAIRS = 25


def may_use(tags, profile):
    usual, own, wider = PROFILES[profile]
    if tags.get("highway") not in set(SPEEDS) | PATHS | FOOTWAYS:
        return False
    key = next((key for key in own + wider if key in tags), None)
    if key and set(tags[key].split(";")) <= BARRED:
        return False
    return key in own or tags["highway"] in usual and (profile == "car" or tags.get("motorroad") != "yes")


def graph_of(extract, profile):
    with tempfile.TemporaryDirectory() as folder:
        roads = Path(folder, "roads.osm")
        with osmium.BackReferenceWriter(roads, ref_src=extract) as writer:
            for way in osmium.FileProcessor(extract, osmium.osm.WAY):
                tags = dict(way.tags)
                if may_use(tags, profile):
                    if profile == "bicycle" and tags.get("cycleway", "").startswith("opposite"):
                        tags["oneway"] = "no"
                    writer.add_way(way.replace(tags=tags))
        return osmnx.graph_from_xml(roads, bidirectional=profile == "walking", simplify=False, retain_all=True)


def add_times(graph):
    for _, _, edge in graph.edges(data=True):
        limits = [float(limit) for limit in re.findall(r"\d+", edge.get("maxspeed", ""))]
        edge["speed_kph"] = min(limits, default=SPEEDS.get(edge["highway"], 15 if edge["highway"] in PATHS else 10))
    osmnx.routing.add_edge_travel_times(graph)


print(f"# By OSMnx {osmnx.__version__} and networkx {networkx.__version__}, on data © OpenStreetMap contributors (ODbL)")
for name in ["monaco.osm", "andorra.osm.pbf"]:
    for profile in PROFILES:
        graph, chance = graph_of(Path(sys.argv[1], name), profile), random.Random(1)
        nodes, measures = sorted(graph), {"length": "length"}
        if profile == "car":
            add_times(graph)
            measures["time"] = "travel_time"
        for measure, weight in measures.items():
            for _ in range(PAIRS):
                start, goal = chance.sample(nodes, 2)
                has_path = networkx.has_path(graph, start, goal)
                cost = f"{networkx.shortest_path_length(graph, start, goal, weight):.3f}" if has_path else "none"
                print(name, profile, measure, start, goal, cost, sep="\t")
