/** The judge's end of the protocol. It is in the program's own worker, so that a call is answered at once. */

import * as core from "../../../../generated/wasm/core";
import { describe } from "../../../base/files";
import type { News, Order } from "./messages";

/** So many lines of each problem reach the page at once, and outlive a worker that must be ended. */
const BATCH = 1000;

export function tell(news: News): void {
  postMessage(news);
}

export class Exchange {
  /** When the program's time runs out, as `performance.now` gives it. */
  deadline = Infinity;
  readonly #judge: core.Judge;
  #turn = -1;
  #heard = 0;
  #unsent: string[] = [];

  constructor({ program, scene, isTest, history, wasm, city }: Order) {
    core.initSync({ module: wasm });
    if (city) core.supplyCity(city);
    this.#judge = new core.Judge(scene, program.kind, isTest);
    for (const line of history) {
      if (line === null) this.#judge.cutOff();
      else this.#judge.hear(line);
    }
  }

  get isDone(): boolean {
    return this.#judge.isDone();
  }

  /** Starts the clock. */
  begin(): void {
    this.#report();
  }

  hear = (line: string): string => {
    const answer = this.#judge.hear(line);
    this.#unsent.push(line);
    const isNewTurn = this.#judge.turn() !== this.#turn;
    if (isNewTurn || ++this.#heard < BATCH || this.#unsent.length >= BATCH) this.#report();
    return answer ?? "";
  };

  end(): void {
    const grade = this.#judge.grade();
    this.#judge.free();
    tell(grade ? { kind: "grade", grade } : { kind: "failure", message: "The program broke off." });
  }

  #report(): void {
    const [turn, lines] = [this.#judge.turn(), this.#unsent.splice(0)];
    const seconds = turn === this.#turn ? undefined : this.#judge.seconds();
    if (seconds !== undefined)
      [this.#turn, this.#heard, this.deadline] = [turn, 0, performance.now() + 1000 * seconds];
    tell({ kind: "heard", lines, done: this.#judge.progress(), seconds });
  }
}

/** Makes this worker take orders. `prepare` gives what runs the program to the end of the job. */
export function serve(prepare: () => Promise<(order: Order, exchange: Exchange) => void>): void {
  const obey = async (order: Order): Promise<void> => {
    const exchange = new Exchange(order);
    if (!exchange.isDone) {
      const run = await prepare();
      exchange.begin();
      run(order, exchange);
    }
    exchange.end();
  };
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    obey(data).catch((error: unknown) => tell({ kind: "failure", message: describe(error) }));
  });
}
