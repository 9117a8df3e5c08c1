// The worker's side of the editor: it calls the functions of lib/wasm/editing.cpp.
import { gunzipSync, gzipSync } from "fflate";

import { fromBase64, toBase64 } from "../module/engine";
import type { Bytes, Engine, Game, Handle, Options } from "../module/engine";
import type { EditorState, JudgedSetup, SolvedPosition, StoredGame } from "./editor-protocol";
import type { EditingTasks } from "./protocol";

/** Reads a stored game, which the caller must free. */
export function readStored(engine: Engine, stored: StoredGame, options: Options): Game {
  engine.setArgument(gunzipSync(fromBase64(stored.packed)));
  const game = engine.call("stored_game", options) as Game;
  engine.setArgument(stored.file);
  engine.call("place_game", game, stored.game);
  return game;
}

export function serialize(engine: Engine, game: Game): Bytes {
  engine.call("serialize", game);
  return engine.output();
}

export function editingTasks(engine: Engine): EditingTasks {
  let open: { session: Handle<"session">; options: Options } | undefined;
  const opened = (): NonNullable<typeof open> => {
    if (!open) throw new Error("no game is being edited");
    return open;
  };
  const withOptions = <Value>(choices: object, work: (options: Options) => Value): Value =>
    engine.using(engine.options(choices), work);
  const withStored = <Value>(
    { stored, options: choices }: { stored: StoredGame; options: object },
    work: (game: Game, options: Options) => Value,
  ): Value =>
    withOptions(choices, (options) =>
      engine.using(readStored(engine, stored, options), (game) => work(game, options)),
    );
  const deserialize = (bytes: Bytes): Game => {
    engine.setArgument(bytes);
    return engine.call("deserialize") as Game;
  };
  const askAbout = (
    name: "judge_setup" | "solve_position",
    fen: string,
    choices: object,
  ): unknown =>
    withOptions(choices, (options) => {
      engine.setArgument(fen);
      return engine.callForJson(name, options);
    });

  return {
    openEditor({ game: bytes, options: choices }) {
      if (open) for (const handle of Object.values(open)) engine.free(handle);
      open = undefined;
      const options = engine.options(choices);
      const game = bytes ? deserialize(bytes) : (engine.call("new_game", options) as Game);
      const session = engine.using(game, () => engine.call("session", game, options));
      open = { session: session as Handle<"session">, options };
      return null;
    },
    edit(command) {
      // Half a surrogate pair, which a text field can hold, would be refused by the JSON parser.
      const wellFormed = (_: string, value: unknown): unknown =>
        typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
      engine.setArgument(JSON.stringify(command, wellFormed));
      return engine.callForJson("edit", opened().session, opened().options) as EditorState;
    },
    editedGame() {
      engine.call("serialize_session", opened().session);
      return engine.output();
    },
    pack: ({ game: bytes, options: choices }) =>
      withOptions(choices, (options) =>
        engine.using(deserialize(bytes), (game) => {
          engine.call("stored_form", game, options);
          return toBase64(gzipSync(engine.output()));
        }),
      ),
    storedRow: (request) => withStored(request, (game, options) => engine.row(game, options)),
    storedView: (request) => withStored(request, (game, options) => engine.view(game, options)),
    storedBytes: (request) => withStored(request, (game) => serialize(engine, game)),
    judgeSetup: ({ fen, options }) => askAbout("judge_setup", fen, options) as JudgedSetup,
    solve: ({ fen, options }) => askAbout("solve_position", fen, options) as SolvedPosition,
  };
}
