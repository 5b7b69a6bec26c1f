/** The built-in streets: © OpenStreetMap contributors, under the Open Database Licence. */

import packed from "../../../crates/scene/maps/helsinki.plan?base64";
import { fromBase64 } from "../base/bytes";

export const plan = fromBase64(packed);
