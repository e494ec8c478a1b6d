// What a profile's prelude must define as `crankcaseHost`, and the types that the scripts share.
// The scripts themselves keep to ES5, which the reference and the old engines need.

interface Host {
  /** Runs a script in the current global scope, and gives its value. */
  evaluate(source: string): any;
  /** Gives an `evaluate` for a fresh global scope. Without it, each takes a process. */
  newGlobal?(): (source: string) => any;
  /** The next line of the standard input, or null at its end. */
  readLine(): string | null;
  /** Writes to the standard output, and flushes it. */
  write(text: string): void;
  neverOptimize(own: Function): void;
  /** What `gc()` does. */
  collect(): void;
  /** Makes the engine forget what earlier programs taught it, such as their hidden classes. */
  forget?(): void;
}

type Finish = (exception?: unknown) => string;

type Wrapped = (
  print: Function,
  console: object,
  gc: Function,
  expose: (reader: () => unknown[]) => void
) => void;

interface Observer {
  runFunction: (program: Wrapped, names: string[], collect: () => void) => string;
  watchGlobals: (names: string[], collect: () => void) => Finish;
}

type MakeObserver = (neverOptimize: (own: Function) => void) => Observer;

type Run = (host: Host, make: MakeObserver, program: Wrapped | string, names: string[]) => string;

/** QuickJS's library. */
declare const std: any;
