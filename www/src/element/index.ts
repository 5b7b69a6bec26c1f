import { WayfrontView } from "./view";

customElements.define("wayfront-view", WayfrontView);
