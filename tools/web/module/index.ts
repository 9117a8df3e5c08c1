// The entry point of the JavaScript module for web sites and node. api.ts documents its API.
//
// This folder wraps the WebAssembly library of lib/wasm. engine.ts makes the raw calls, and
// arguments.ts checks what the caller passes. files.ts puts the input in emscripten's file system,
// reading.ts reads games from there, games.ts manages the read for one call of the API, and
// writing.ts converts the games. The app in tools/web/app uses several of these parts directly.
import packed from "xiangqi:wasm";
import words from "xiangqi:words";

import type { GameData } from "../viewer/data";
import { showGames } from "../viewer/index";
import { Translator } from "../viewer/language";
import type * as api from "./api";
import {
  type Call,
  callOf,
  CONVERT,
  PAGE,
  PICTURE,
  READ,
  REPAIR,
  REPLAY,
  SOLVE,
  VIEW,
} from "./arguments";
import { compile, Engine } from "./engine";
import { allGames, eachGame } from "./games";
import { convertGames, joined, pageOfGames, type WriteGame } from "./writing";

let compiled: Promise<WebAssembly.Module> | undefined;

export const load: typeof api.load = async () => {
  const engine = await Engine.start(await (compiled ??= compile(packed)));

  function write(call: Call<api.ConvertOptions>, writeGame?: WriteGame): api.Conversion {
    const { files, ...report } = allGames(engine, call, (games, options) =>
      convertGames(engine, games, options, writeGame),
    );
    return { ...report, files: files.map(({ name, parts }) => ({ name, bytes: joined(parts) })) };
  }

  return {
    ...engine.lists(),

    validate: (input, given = {}) =>
      eachGame(engine, callOf(input, given, READ), (game, options) =>
        engine.verdict(game, options),
      ),

    replay: (input, given = {}) =>
      eachGame(engine, callOf(input, given, REPLAY), (game, options) =>
        engine.replay(game, options),
      ),

    convert: (input, given = {}) => write(callOf<api.ConvertOptions>(input, given, CONVERT)),

    repair(input, given = {}) {
      const { inputs, choices } = callOf<api.RepairOptions>(input, given, REPAIR);
      const call = { inputs, choices: { ...choices, repair: choices.guess ? "guess" : "sure" } };
      const repairs: api.Repair[] = [];
      const conversion = write(call, (writer, game, options) => {
        repairs.push(...engine.repairs(game, options));
        return [engine.write(writer, game, options)];
      });
      return { ...conversion, repairs };
    },

    solve(input, given = {}) {
      const solutions: api.Solution[] = [];
      const conversion = write(callOf<api.SolveOptions>(input, given, SOLVE), (...each) => {
        const solved = engine.writeSolved(...each);
        solutions.push(...solved.solutions);
        return solved.written;
      });
      return { ...conversion, solutions };
    },

    renderHtml(input, given = {}) {
      const call = callOf<api.PageOptions>(input, given, PAGE);
      const parts = allGames(engine, call, (games, options) => pageOfGames(engine, games, options));
      return new TextDecoder().decode(joined(parts));
    },

    renderPictures(input, given = {}) {
      const pictures: api.Picture[] = [];
      allGames(engine, callOf<api.PictureOptions>(input, given, PICTURE), (games, options) =>
        games((game) => {
          const { file, game: number, errors, message } = engine.row(game, options);
          if (number === 0 && !errors) return;
          const bytes = number > 0 ? engine.picture(game, options) : undefined;
          pictures.push({
            file,
            game: number,
            bytes: bytes?.length ? bytes : null,
            error: errors ? (message ?? "") : null,
          });
        }),
      );
      return pictures;
    },

    show(element, input, given = {}) {
      if ((element as Partial<Node> | null | undefined)?.nodeType !== 1)
        throw new TypeError("show needs an element of a page");
      const call = callOf<api.ViewOptions>(input, given, VIEW);
      const data: GameData[] = [];
      allGames(engine, call, (games, options) =>
        games((game) => data.push(engine.view(game, options))),
      );
      const { language = "en", notation, style, flip, theme } = call.choices;
      const viewer = showGames(element, data, {
        translator: new Translator(language, words[language]),
        notation,
        style,
        flip,
        theme,
        ...engine.viewerData(),
      });
      return { remove: () => viewer.close() };
    },
  };
};
