## Bots

forfeit-cause = Forfeit ({ $cause }): { $detail }
forfeit-position = Position:
forfeit-exchanged = Last lines exchanged (> to it, < from it):
forfeit-stderr = Last lines of its standard error:
bot-written = Wrote { $path }. Put your idea in it, and try it:
bot-reason = Its reason: { $reason }
bot-resigned = it resigned
bot-sound = No faults in { $games } games against a random player: won { $wins }, drawn { $draws }, lost { $losses }.
bot-late = Moves that took over { $ms } ms: { $moves }. A league counts those, and a move that is a second late loses the game.
bot-advice = { $cause ->
    [crash] The bot stopped running. Its standard error usually names the line at fault. If it ended with status 0, it needs a loop: it is started once, and sent a line for every move.
    [timeout] No answer came in time. End each answer with a new line, and flush the output. Read one line at a time, since the input does not end. If it is only slow, search less deep.
    [flood] The bot wrote far too much. Print one line for each move, and send anything else to standard error.
    [memory] The bot filled more memory than it is allowed. Look for a list or a cache that only grows.
    [illegal_move] Its answer was not a legal move. Answer with the "move" of one of the "moves" that it was sent. Whatever it prints is taken as its move, so send debugging to standard error.
   *[protocol] Its answer could not be understood. Print exactly one line: the move, or a JSON object with "move" and "reason", in double quotes. Send anything else to standard error.
    }
bot-advice-remote = The server must answer each POST to /v1/advise, in time, with JSON whose "move" is one of the turn's "moves". Its own output shows any error. Give its address without /v1/advise.
error-no-protocol = '{ $text }' is no player of ours. For a bot, put its protocol first, as in 'json:{ $text }'.
error-no-runner = '{ $file }' cannot be run by itself. Put the program that runs it first, such as python3, or make it executable and give its path.
error-bot-faults = The bot forfeited { $count } of { $games } games.
error-bot-ask = 'ask' takes a position, or a list of moves from the present one, as text.
error-no-move = { $player } gave no legal move: { $cause }.
error-remote-starter = The starter for --remote is in Python only.
error-starter-exists = { $path } already exists, and was left as it is. Give another name.

## Leagues

error-roster-line = { $path }, line { $line }: { $cause }
error-roster-syntax = { $cause }.{ $hint ->
    [brackets] { " " }Each player starts with the line [[players]].
    [typography] { " " }Use plain spaces and straight quotes.
    [backslash] { " " }Write a path with /, or between single quotes.
    [order] { " " }A league's settings go above the first [[players]].
   *[none] { "" }
    }
error-not-a-league = { $path } is not a league's, and would be written over. Choose another folder.
error-roster-name = A name has 1 to { $most } characters, and no line breaks, tabs or other control characters.
error-roster-twice = The name '{ $name }' is used twice. Names must differ by more than capitals.
error-roster-rounds = 'rounds' needs format = "swiss".
error-other-league = { $path } holds a league with another game, time_ms, opening_plies or seed. Restore those in the roster, or choose another folder.
column-name = Player
column-rating = Rating
column-score = Score
column-games = Games
column-won = Won
column-drawn = Drawn
column-lost = Lost
column-forfeits = Forfeits
column-late = Late moves
column-mean-ms = Mean (ms)
column-slowest-ms = Slowest (ms)
league-title = League
league-terms = { $game }, { $ms } ms a move, { $rounds ->
    [0] round robin
   *[other] Swiss, rounds: { $rounds }
    }.
league-progress = { $left ->
    [0] All { $done } games are played.
   *[other] Games played: { $done } of { $total }.
    }
league-standings = Standings
league-about-ratings = Ratings are fitted over all the games, around a mean of 1500, with 95% intervals. Choose a name to see its games.
league-about-yardsticks = Those in italics are Tablero's own, as yardsticks.
league-crosstable = Crosstable
league-about-crosstable = What each row scored against each column. Choose a score to replay those games.
league-conduct = Faults and times
league-first = First move
league-previous = Previous move
league-next = Next move
league-last = End of the game
league-next-mistake = Next mistake
league-own-reason = Its own reason:
league-opening = Random opening
league-no-games = No games yet.
league-offline = The league is not answering. This is how it last stood.
league-won = Won
league-drawn = Drawn
league-lost = Lost
league-live = The league is live at { $url } until Ctrl-C.
league-no-sandbox = This is no sandbox: each bot can read and change whatever you can.
league-written = Games: { $games }, of which played just now: { $played }. Replays and faults are in { $page }
league-log-game = Game { $number } against { $opponent }
league-log-full = This log is full, and takes only forfeits from here on. Delete it to start again.

## Help

help-league = Play off a roster of bots, with standings and a page of replays
help-bot = Write a starter for a bot, or try one out
help-new = Write a bot that already plays every game
help-check = Play a bot against a random player, and explain each fault
help-arg-starter_path = Where to write it; by default, in this folder
help-arg-language = The programming language
help-arg-remote = Write an HTTP server, to play as remote:URL
help-arg-bot_command = What runs a json: bot, in quotes, or any outside player such as ugi:COMMAND
help-arg-memory_mb = The memory that the bot may fill
help-arg-roster = A TOML file with the game and the players. They are run with no sandbox
help-arg-league_folder = The folder for the results, the page and the logs; an existing one is resumed
help-arg-replay_forfeits = Play the forfeited games again
help-arg-serve = Show the page live on this machine
help-arg-pairings = Print every pairing, however many there are
