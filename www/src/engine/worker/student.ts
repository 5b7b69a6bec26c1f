/** The worker of a student who has followed a link. The build gives it the student's core in place of the full one. */

import { expose } from "comlink";
import { api } from "./api";
import { practice } from "./practice";

function lacking(): never {
  throw Object.assign(new Error("this needs the full core"), { name: "MissingCore" });
}

// The page asks it for anything that the full worker can do, and fetches that worker if it must.
expose(
  new Proxy({ ...api, ...practice }, { get: (own, name) => Reflect.get(own, name) ?? lacking }),
);
