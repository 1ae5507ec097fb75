// A Tablero bot for any game. Try it:  tablero bot check "java Bot.java" checkers
//
// For each move it is sent one line of JSON, the turn, and answers with one line. A turn has:
//   cells    the board, such as {"1": ["b"], "14": [], "32": ["wk"]}
//   mine     which pieces are yours, such as ["b", "bk"]
//   moves    each legal "move", with the "position", "cells" and "result" that it leads to
// and game, seat, position, history, coordinates and time_ms.
// Only answers may go to standard output. Print anything else to standard error.

import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class Bot {
    /** Your idea goes here: how good the board is for you after one of the moves. */
    static double worth(Json turn, Json option) {
        if (option.get("result").value != null) { // The move ends the game.
            return 1000 * option.get("result").number();
        }
        List<String> mine = turn.get("mine").texts();
        int lead = 0;
        for (Json stack : option.get("cells").fields().values()) {
            for (String piece : stack.texts()) {
                lead += mine.contains(piece) ? 1 : -1;
            }
        }
        return lead;
    }

    static void choose(Json turn) {
        List<Json> options = turn.get("moves").items();
        Collections.shuffle(options);
        Json best = Collections.max(options, Comparator.comparingDouble(option -> worth(turn, option)));
        answer(best.get("move").text(), "It leaves a board worth " + worth(turn, best) + ".");
    }

    /** For a deeper search: the referee gives the "moves" of any position, and who is "to_move". */
    static Json ask(String position) {
        System.out.println("{\"ask\": " + Json.quote(position) + "}");
        return Json.parse(LINES.next());
    }

    static void answer(String move, String reason) {
        System.out.println("{\"move\": " + Json.quote(move) + ", \"reason\": " + Json.quote(reason) + "}");
    }

    static final Iterator<String> LINES =
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines().iterator();

    public static void main(String[] arguments) {
        while (LINES.hasNext()) {
            choose(Json.parse(LINES.next()));
        }
    }
}

/** Java has no JSON of its own. This is enough for what the referee sends. */
@SuppressWarnings("unchecked")
class Json {
    /** A Map, a List, a String, a Double or null. */
    final Object value;

    Json(Object value) { this.value = value; }

    Map<String, Json> fields() { return (Map<String, Json>) value; }

    Json get(String name) { return fields().get(name); }

    List<Json> items() { return (List<Json>) value; }

    String text() { return (String) value; }

    double number() { return (Double) value; }

    List<String> texts() {
        List<String> texts = new ArrayList<>();
        for (Json item : items()) texts.add(item.text());
        return texts;
    }

    static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            quoted.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return quoted + "\"";
    }

    static Json parse(String line) { return new Parser(line).value(); }

    /** The referee writes no spaces between values. */
    private static class Parser {
        final String line;
        int at = 0;

        Parser(String line) { this.line = line; }

        boolean skip(String text) {
            boolean isNext = line.startsWith(text, at);
            if (isNext) at += text.length();
            return isNext;
        }

        Json value() {
            if (skip("{")) {
                Map<String, Json> fields = new LinkedHashMap<>();
                for (; !skip("}"); skip(",")) {
                    String name = value().text();
                    skip(":");
                    fields.put(name, value());
                }
                return new Json(fields);
            }
            if (skip("[")) {
                List<Json> items = new ArrayList<>();
                for (; !skip("]"); skip(",")) items.add(value());
                return new Json(items);
            }
            if (skip("\"")) {
                StringBuilder text = new StringBuilder();
                while (!skip("\"")) {
                    skip("\\");
                    text.append(line.charAt(at++));
                }
                return new Json(text.toString());
            }
            if (skip("null")) return new Json(null);
            int start = at;
            while (",]}".indexOf(line.charAt(at)) < 0) at++;
            return new Json(Double.parseDouble(line.substring(start, at)));
        }
    }
}
