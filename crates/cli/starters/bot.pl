% A Tablero bot for any game. Try it:  tablero bot check "swipl bot.pl" checkers
%
% For each move it is sent one line of JSON, the turn, and answers with one line. A turn has:
%   cells    the board, such as {"1": ["b"], "14": [], "32": ["wk"]}
%   mine     which pieces are yours, such as ["b", "bk"]
%   moves    each legal "move", with the "position", "cells" and "result" that it leads to
% and game, seat, position, history, coordinates and time_ms.
% Only answers may go to standard output. Print anything else to standard error.

:- use_module(library(http/json)).
:- initialization(main, main).

% Your idea goes here: how good the board is for you after one of the moves.
worth(_, Option, Worth) :-
    number(Option.result),  % The move ends the game.
    !,
    Worth is 1000 * Option.result.
worth(Turn, Option, Worth) :-
    Cells = Option.cells,
    Mine = Turn.mine,
    aggregate_all(sum(Value),
                  ( get_dict(_, Cells, Stack),
                    member(Piece, Stack),
                    ( memberchk(Piece, Mine) -> Value = 1 ; Value = -1 )
                  ),
                  Worth).

choose(Turn, _{move: Move, reason: Reason}) :-
    random_permutation(Turn.moves, Options),
    aggregate_all(max(Worth, Option),
                  ( member(Option, Options), worth(Turn, Option, Worth) ),
                  max(Top, Best)),
    Move = Best.move,
    format(string(Reason), "It leaves a board worth ~w.", [Top]).

% For a deeper search: the referee gives the moves of any position, and who is to_move.
ask(Position, Answer) :-
    send(_{ask: Position}),
    receive(Answer).

% It fails when there are no more lines.
receive(Dict) :-
    read_line_to_string(user_input, Line),
    Line \== end_of_file,
    atom_json_dict(Line, Dict, []).

send(Dict) :-
    json_write_dict(user_output, Dict, [width(0)]),
    nl(user_output),
    flush_output(user_output).

main :-
    prompt(_, ''),
    (   receive(Turn)
    ->  once(choose(Turn, Answer)),
        send(Answer),
        main
    ;   true
    ).
