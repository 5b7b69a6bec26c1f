/** The worker that runs JavaScript. It is a classic one, so that it also starts from a file. */

import { serve } from "./exchange";
import { JavaScriptRunner } from "./javascript-runner";

serve(
  async () =>
    ({ program }, { hear }) =>
      new JavaScriptRunner(program, hear).serve(),
);
