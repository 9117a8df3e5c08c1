// The worker's side of the editor: it calls the functions of lib/wasm/editing.cpp.
import { gunzipSync, gzipSync } from "fflate";

import { fromBase64, toBase64 } from "../module/engine";
import type { Bytes, Engine, Game, Handle, Options } from "../module/engine";
import type { EditorState, JudgedSetup, SolvedPosition, StoredGame } from "./editor-protocol";
import type { EditingTasks } from "./protocol";

/** Half a surrogate pair, which a text field can hold, would be refused by the library's parser. */
function jsonOf(value: object): string {
  return JSON.stringify(value, (_, member: unknown) =>
    typeof member === "string" ? member.replace(/\p{Surrogate}/gu, "\uFFFD") : member,
  );
}

/** Reads a stored game, which the caller must free. */
export function readStored(engine: Engine, stored: StoredGame, options: Options): Game {
  engine.setArgument(gunzipSync(fromBase64(stored.packed)));
  const game = engine.call("stored_game", options) as Game;
  engine.setArgument(jsonOf({ ...stored, packed: undefined }));
  engine.call("label_game", game);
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
      engine.setArgument(jsonOf(command));
      return engine.callForJson("edit", opened().session, opened().options) as EditorState;
    },
    pack() {
      engine.call("stored_form", opened().session, opened().options);
      // Without a time in it, the same game always gives the same bytes.
      return {
        packed: toBase64(gzipSync(engine.output(), { mtime: 0 })),
        notation: engine.answer(),
      };
    },
    storedRow: (request) => withStored(request, (game, options) => engine.row(game, options)),
    storedView: (request) => withStored(request, (game, options) => engine.view(game, options)),
    storedBytes: (request) => withStored(request, (game) => serialize(engine, game)),
    judgeSetup: ({ fen, options }) => askAbout("judge_setup", fen, options) as JudgedSetup,
    solve: ({ fen, options }) => askAbout("solve_position", fen, options) as SolvedPosition,
  };
}
