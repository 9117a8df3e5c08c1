// Checks game records, and writes the sound ones to standard output as PGN in WXF notation.
// usage: node example.mjs FILE... > games.pgn
import { readFileSync } from "node:fs";
import { basename } from "node:path";

import { load } from "./xiangqi.mjs";

const xiangqi = await load();
const files = process.argv
  .slice(2)
  .map((path) => ({ name: basename(path), bytes: readFileSync(path) }));

for (const verdict of xiangqi.validate(files)) {
  for (const { severity, message } of verdict.diagnostics) {
    console.error(`${verdict.file}, game ${verdict.game}: ${severity}: ${message}`);
  }
  if (!verdict.ok) process.exitCode = 1;
}

const conversion = xiangqi.convert(files, { to: "pgn", notation: "wxf" });
for (const file of conversion.files) process.stdout.write(file.bytes);
console.error(`${conversion.written} written, ${conversion.leftOut.length} left out`);
