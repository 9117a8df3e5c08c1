# Fails unless the transcript $found keeps every promise of the transcript $recorded.

def is_wording: IN("message", "why", "stretch");
def is_tally: IN("results", "endings", "faults", "warnings");

# Whether a JSON value holds all that $old did.
def keeps($old):
  if type != ($old | type) then false
  elif type == "array" then
    length == ($old | length) and all(keys[] as $i | .[$i] | keeps($old[$i]); .)
  elif type == "object" then
    all(($old | keys[]) as $key | has($key) and (.[$key] |
      if $key | is_wording then type == ($old[$key] | type) and length > 0
      elif $key | is_tally then . == $old[$key]
      elif $key == "suggestions" and type == "array" then .[:1] | keeps($old[$key][:1])
      else keeps($old[$key]) end); .)
  else . == $old end;

def keeps_line($old):
  . == $old or (($old | startswith("{\"")) and (try (fromjson | keeps($old | fromjson)) catch false));

# Each is a command, its output and its status, as a list of lines.
def cases: "\n" + . | split("\n$ ")[1:] | map(split("\n"));

($recorded | cases) as $old | ($found | cases) as $new
| [range($old | length) as $i | $old[$i] as $lines | ($new[$i] // [])
   | select(length != ($lines | length) or any(keys[] as $n | .[$n] | keeps_line($lines[$n]); not))
   | "recorded: $ \($lines | join("\n"))\nfound: $ \(join("\n"))\n\n"]
| if $old == [] then "the transcript has no commands\n" | halt_error(1)
  elif . == [] then "\($old | length) commands are as recorded"
  else add | halt_error(1) end
