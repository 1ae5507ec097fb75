// Made by `npm run types`. Do not edit.

export interface paths {
    "/v1/games": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `games` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The catalogue. */
                            games: components["schemas"]["GameInfo"][];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `moves` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["MovesReply"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/advise": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `advise` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["AdviseReply"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/solve": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `solve` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description `win`, `draw`, `loss` or `unknown`, for the side to move. */
                            outcome: string;
                            /**
                             * Format: uint32
                             * @description The plies to the end under best play, where known.
                             */
                            plies: number | null;
                            /** @description A move that keeps the outcome. */
                            move: string | null;
                            /**
                             * Format: uint64
                             * @description Positions looked at.
                             */
                            nodes: number;
                            /**
                             * Format: double
                             * @description The time taken.
                             */
                            ms: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/perft": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `perft` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /**
                             * Format: uint64
                             * @description The leaves.
                             */
                            nodes: number;
                            /**
                             * Format: double
                             * @description The time taken.
                             */
                            ms: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tree": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `tree` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["TreeReply"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `read` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The file's games, in order. */
                            games: components["schemas"]["GameRead"][];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/review": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `review` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The file's games, in order. */
                            games: components["schemas"]["GameReviewed"][];
                            /** @description All of them as one page, if that was asked for. */
                            html?: string | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/diagram": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `diagram` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The position. */
                            position: string;
                            /** @description Its picture. */
                            svg: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `rules` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description A line about the game. */
                            title: string;
                            /** @description Its rules, a sentence or two at a time. */
                            rules: string[];
                            /** @description A position to go with them. */
                            position: string;
                            /** @description Its picture. */
                            svg: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `board` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Board"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/puzzle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `puzzle` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The position. */
                            position: string;
                            /** @description The best move. */
                            best: string;
                            /** @description Both sides' moves, from the best move to where the gain is plain. */
                            solution: string[];
                            /** @description The code of its idea. */
                            theme: string;
                            /** @description What that idea is called. */
                            title: string;
                            /** @description What the solver is to do. */
                            task: string;
                            /**
                             * Format: uint32
                             * @description The rating of a player who solves it half the time.
                             */
                            rating: number;
                            /**
                             * Format: uint32
                             * @description The position's key, as in a `board`.
                             */
                            key: number;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/write": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `write` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The file's contents. */
                            text: string;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/course": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `course` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Course"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/progress": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `progress` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["ProgressReply"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `import` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The file's games, in order. */
                            games: components["schemas"]["GameImported"][];
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/study": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** The API's `study` */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Request"];
                };
            };
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": {
                            /** @description The study, with each move in full and as it is shown. */
                            study: components["schemas"]["Study"];
                            /** @description The same as a file, if a `format` was asked for. */
                            text?: string | null;
                        };
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the server is up */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": Record<string, never>;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/openapi.json": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This document */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": Record<string, never>;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/metrics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Figures for Prometheus */
        get: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/openmetrics-text": unknown;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/verify": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Check a proof of dice and deals */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Proof"];
                };
            };
            responses: {
                /** @description What a sound proof shows. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Checked"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a table */
        post: {
            parameters: {
                query?: never;
                header?: never;
                path?: never;
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["NewTable"];
                };
            };
            responses: {
                /** @description A table that was made. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Created"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The table as this viewer may see it */
        get: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                    /** @description Whether the picture is wanted. */
                    board?: boolean;
                    /** @description The most events wanted, the latest ones. */
                    latest?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A table as this viewer may see it. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Table"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        /** Delete the table, once all who have played there ask to */
        delete: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description What came of asking for a table to be deleted. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Deleted"];
                    };
                };
            };
        };
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Sit down, and get a token that nobody else has seen */
        post: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Joining"];
                };
            };
            responses: {
                /** @description A seat that has been taken. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Joined"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/moves": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Move; the reply comes once the move is on disk */
        post: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                    /** @description Whether the picture is wanted. */
                    board?: boolean;
                    /** @description The most events wanted, the latest ones. */
                    latest?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Playing"];
                };
            };
            responses: {
                /** @description A table as this viewer may see it. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Table"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/actions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Resign, or make or answer an offer */
        post: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                    /** @description Whether the picture is wanted. */
                    board?: boolean;
                    /** @description The most events wanted, the latest ones. */
                    latest?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody: {
                content: {
                    "application/json": components["schemas"]["Acting"];
                };
            };
            responses: {
                /** @description A table as this viewer may see it. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Table"];
                    };
                };
            };
        };
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/export": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The game as a record or as PDN */
        get: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                    format?: "record" | "pdn" | "mat" | "sgf";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description Done */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": Record<string, never>;
                        "text/plain": unknown;
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/proof": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The secret behind a finished game's dice and deals */
        get: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description All that is needed to make a table's draws again. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Proof"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/v1/tables/{id}/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A WebSocket that sends the table at each change */
        get: {
            parameters: {
                query?: {
                    lang?: "en" | "es" | "el";
                    /** @description Whether the picture is wanted. */
                    board?: boolean;
                    /** @description The most events wanted, the latest ones. */
                    latest?: number;
                };
                header?: never;
                path: {
                    id: string;
                };
                cookie?: never;
            };
            requestBody?: never;
            responses: {
                /** @description A table as this viewer may see it. */
                200: {
                    headers: {
                        [name: string]: unknown;
                    };
                    content: {
                        "application/json": components["schemas"]["Table"];
                    };
                };
            };
        };
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        /** @description One request. Each operation reads the fields that concern it. */
        Request: {
            /**
             * @description The operation. Over HTTP, the path gives it.
             * @default
             */
            op?: string;
            /**
             * @description Anything; it is copied to the reply.
             * @default null
             */
            id?: unknown;
            /**
             * @description `en`, `es` or `el`.
             * @default null
             */
            lang?: string | null;
            /**
             * @description The game, with any options.
             * @default null
             */
            game?: string | null;
            /**
             * @description Where to start, if not at the game's own start.
             * @default null
             */
            position?: string | null;
            /**
             * @description Moves, rolls and dealt cards to play from there.
             * @default null
             */
            moves?: string[] | null;
            /**
             * @description Who advises.
             * @default null
             */
            player?: string | null;
            /**
             * @description A move to compare with the advice.
             * @default null
             */
            why_not?: string | null;
            /**
             * Format: uint64
             * @description The time allowed.
             * @default null
             */
            time_ms?: number | null;
            /**
             * Format: uint32
             * @description How deep to look.
             * @default null
             */
            depth?: number | null;
            /**
             * Format: uint64
             * @description The positions that a search may look at.
             * @default null
             */
            nodes?: number | null;
            /**
             * Format: uint
             * @description Threads to search on.
             * @default null
             */
            threads?: number | null;
            /**
             * Format: uint64
             * @description Seeds every random choice.
             * @default null
             */
            seed?: number | null;
            /**
             * @description Whether `advise` and `solve` may use an opening book.
             * @default null
             */
            book?: boolean | null;
            /**
             * @description `minimax` or `alphabeta`.
             * @default null
             */
            algorithm?: string | null;
            /**
             * @description A tree as nested lists of numbers, in place of a game.
             * @default null
             */
            leaves?: unknown;
            /**
             * @description The contents of a file of games, or of a player's progress.
             * @default null
             */
            text?: string | null;
            /**
             * @description A file's `pdn`, `record`, `mat`, `sgf`, `psq` or `list`, if it is not to be guessed; for `write`, `mat` or `sgf`; for `study`, `pdn`, `sgf` or `study`; a tree's `dot` or `svg`.
             * @default null
             */
            format?: string | null;
            /**
             * @description Whether each game that is read is also wanted as PDN.
             * @default null
             */
            pdn?: boolean | null;
            /**
             * @description Whether a review is also wanted as a page.
             * @default null
             */
            html?: boolean | null;
            /**
             * Format: uint
             * @description The seat that a `board` is shown to; by default, the one to move where cards are hidden.
             * @default null
             */
            seat?: number | null;
            /**
             * @description What `board` does when chance is due: `draw` by the seed, or deal the cards `unseen` by `seat`.
             * @default null
             */
            chance?: string | null;
            /** @description For `board`: pieces set up by hand, in place of those of the position. */
            sketch?: components["schemas"]["Sketch"] | null;
            /** @description For `board`: cells that were touched and make no move, to be told why. */
            touched?: string[] | null;
            /** @description For `diagram`: a reason's shapes, to draw on the mover's scene in place of the last move. */
            shapes?: components["schemas"]["Shape"][] | null;
            /**
             * Format: uint
             * @description For `advise`: how many of the best candidates are to have a line.
             */
            lines?: number | null;
            /** @description For `puzzle`: the idea that it is to show. */
            theme?: string | null;
            /**
             * Format: uint32
             * @description For `puzzle`: about how hard it is to be.
             */
            rating?: number | null;
            /** @description For `study`: a game with its variations and comments. */
            study?: components["schemas"]["Study"] | null;
        };
        /** @description Pieces as they were put on the first seat's scene. */
        Sketch: {
            /**
             * Format: uint
             * @description The seat to move, where the palette has `movers`.
             * @default 0
             */
            mover?: number;
            /**
             * @description The pieces in each cell, or in `bar`, `hand` or `table`, from the bottom up.
             * @default {}
             */
            places?: {
                [key: string]: string[];
            };
            /** @description Whether it may be unfinished, so that what is wrong with it comes back as a `flaw` and not an error. */
            draft?: boolean;
        };
        /** @description A marked cell or an arrow. */
        Shape: {
            /** @description Which of the two it is. */
            kind: components["schemas"]["ShapeKind"];
            /** @description The cell, or where the arrow starts. */
            from: string;
            /** @description Where an arrow ends. */
            to?: string | null;
            /** @description What it says. */
            tone: components["schemas"]["Tone"];
        };
        /** @description The kinds of [`Shape`]. */
        ShapeKind: "cell" | "arrow";
        /** @description What a [`Shape`] says. */
        Tone: "good" | "bad" | "threat" | "note";
        /** @description A game with its variations and comments. */
        Study: {
            /** @description The game, with its options. */
            game: string;
            /** @description Where it starts, unless that is the game's own start. */
            start?: string | null;
            /** @description Its tags, each a name and a value. */
            tags?: [
                string,
                string
            ][];
            /** @description What is said before the first move. */
            comment?: string;
            /** @description Its moves, rolls and dealt cards. Of those that follow one position, the first is the main one. */
            moves: components["schemas"]["StudyMove"][];
        };
        /** @description A move, roll or dealt card of a [`Study`]. */
        StudyMove: {
            /** @description Its notation. */
            move: string;
            /**
             * Format: uint
             * @description The number of the move that it follows, from 1, or 0 for the start. By default it is the one before.
             */
            after?: number | null;
            /** @description Signs such as `!?` or `$14`, with spaces between. */
            mark?: string;
            /** @description What is said before it. */
            preface?: string;
            /** @description What is said after it. */
            comment?: string;
            /**
             * Format: uint
             * @description In the reply to `study`, who made it; none for chance.
             */
            seat?: number | null;
            /** @description In that reply, how a list shows it, where that differs. */
            shown?: string | null;
        };
        /** @description The body of a refusal. */
        Failure: {
            error: {
                code: string;
                message: string;
            };
        };
        /** @description A game of the catalogue. */
        GameInfo: {
            /** @description Its name in requests. */
            name: string;
            /** @description What it is called. */
            title: string;
            /** @description `lines`, `morris`, `halma`, `draughts`, `tavli`, `escoba`, or `custom` for a registered game. */
            family: string;
            /** @description A line about it. */
            description: string;
            /** @description Its options by name, each with its `default` and the `values` that it takes. */
            options: {
                [key: string]: components["schemas"]["GameOption"];
            };
            /** @description The other programs' kinds of file that can hold it: `pdn`, `mat`, `sgf` or `psq`. */
            formats: string[];
            /** @description Whether it has dice or cards. */
            chance: boolean;
            /** @description Whether seats hold cards that the others cannot see. */
            hidden: boolean;
            /** @description Whether its board has a side for each seat, so that a player may want it turned. */
            near_side: boolean;
        };
        /** @description One of a game's options. */
        GameOption: {
            default: string;
            /** @description A range such as `3-20`, or choices parted by `|`. */
            values: string;
        };
        /** @description What can happen in a position. */
        MovesReply: {
            /** @description The position. */
            position: string;
            /** @description Its GNU Backgammon Position ID, in Portes and backgammon. */
            position_id?: string | null;
            /** @description The position with its cube and score as an XGID, in backgammon. */
            xgid?: string | null;
            /**
             * Format: uint
             * @description The seat to move, to roll or to be dealt to; none once the game is over.
             */
            to_move: number | null;
            /** @description `{"scores": [...]}`, once the game is over. */
            result: components["schemas"]["Scored"] | null;
            /** @description The legal moves. */
            moves: components["schemas"]["MoveInfo"][];
            /** @description The rolls or cards that can come, when it is chance's turn. */
            chances?: components["schemas"]["MoveInfo"][];
            /** @description What was left out of the position that was given, such as a cube in Portes. */
            notes?: string[];
        };
        /** @description How a game ended. */
        Scored: {
            /** @description By seat. */
            scores: number[];
        };
        /** @description A move, roll or card, and what the reply has to say of it. */
        MoveInfo: {
            /** @description Its notation. */
            move: string;
            /** @description How a list shows it to people, where that differs. For a roll, its best play. */
            shown?: string | null;
            /** @description The position after it. */
            position?: string | null;
            /**
             * Format: double
             * @description Its value for the mover.
             */
            value?: number | null;
            /** @description Whether that value is `exact`, an `estimate`, or a `bound` that the true one does not exceed. */
            kind?: string | null;
            /**
             * Format: double
             * @description That value as an expected score from 0 to 1, in games without dice or cards.
             */
            expected_score?: number | null;
            /** @description The move and the play expected after it, for as many candidates as `lines` asks for. */
            line?: string[];
            /**
             * Format: double
             * @description How likely it is.
             */
            probability?: number | null;
            /** @description In tavli and backgammon, the mover's chances after it. */
            probabilities?: components["schemas"]["Chances"] | null;
        };
        /** @description The mover's chances, where a game can be won double. */
        Chances: {
            /**
             * Format: double
             * @description Doubles included.
             */
            win: number;
            /** Format: double */
            win_double: number;
            /** Format: double */
            lose_double: number;
            /** Format: double */
            draw: number;
            /**
             * Format: double
             * @description In backgammon, the parts of the doubles that are triple.
             */
            win_triple?: number | null;
            /** Format: double */
            lose_triple?: number | null;
            /**
             * Format: double
             * @description For a rollout, half the 95% interval of the two doubles together.
             */
            doubles_margin?: number | null;
        };
        /** @description What to play, and why. */
        AdviseReply: {
            /** @description The move. */
            move: string;
            /** @description The move as a sentence names it. */
            spoken: string;
            /** @description The move as it is drawn. In tavli a step may start at `bar` or end at `off`. */
            shapes: components["schemas"]["Shape"][];
            /** @description The position that it is played in. */
            from: string;
            /** @description The position after it, as the mover sees it. */
            position: string;
            /**
             * Format: double
             * @description Its value for the mover.
             */
            value: number;
            /**
             * Format: double
             * @description Half the width of the value's 95% interval, for a rollout.
             */
            margin?: number | null;
            /** @description Whether the value is proven. */
            exact: boolean;
            /**
             * Format: double
             * @description From 0 to 1 for the mover: the chance of a win, and half that of a draw.
             */
            expected_score: number;
            /** @description How the mover stands, as a player would say it. */
            outlook: string;
            /** @description `forced`, `only_good`, `clear`, or `open` when several moves are about as good. */
            choice: string;
            /** @description The move that the advice is contrasted with. */
            rival: string | null;
            /** @description In tavli, the mover's chances: `win`, `win_double`, `lose_double` and `draw`. */
            probabilities?: components["schemas"]["Chances"] | null;
            /** @description In backgammon, what each course of a cube decision is worth. */
            cube?: components["schemas"]["CubeInfo"] | null;
            /** @description Why, weightiest first. */
            reasons: components["schemas"]["Reason"][];
            /** @description The move that was asked about. */
            why_not?: components["schemas"]["WhyNot"] | null;
            /** @description The moves that were weighed, best first. */
            candidates: components["schemas"]["MoveInfo"][];
            /** @description Where only the dice can come, each roll with its value, best first. */
            rolls?: components["schemas"]["MoveInfo"][];
            /** @description The position with its cube and score as an XGID, in backgammon. */
            xgid?: string | null;
            /** @description What was left out of the position that was given, such as a cube in Portes. */
            notes?: string[];
            /** @description The expected course of play. */
            line: string[];
            /**
             * Format: uint32
             * @description How far the search looked.
             */
            depth: number;
            /**
             * Format: uint64
             * @description How many positions it looked at.
             */
            nodes: number;
            /**
             * Format: double
             * @description The time taken.
             */
            ms: number;
        };
        /** @description Normalised equities for the side on roll, where a drop is 1. */
        CubeInfo: {
            /**
             * Format: double
             * @description If it rolls.
             */
            no_double: number;
            /**
             * Format: double
             * @description If it doubles, and the other side takes.
             */
            double_take: number;
            /**
             * Format: double
             * @description If it doubles, and the other side drops.
             */
            double_pass: number;
        };
        /** @description One reason for or against a move. */
        Reason: {
            /** @description Its kind, the same in every language. */
            code: string;
            /** @description The sentence. */
            text: string;
            /** @description Its data, by name: numbers, cells and moves. They are the same in every language. */
            facts: {
                [key: string]: unknown;
            };
            /** @description What to draw, on the mover's scene. */
            shapes: components["schemas"]["Shape"][];
            /** @description Moves from the asked position that show it, where it is about what follows. */
            line?: string[];
        };
        /** @description A move that was asked about, beside the best. */
        WhyNot: {
            /** @description The move. */
            move: string;
            /** @description The move as a list shows it to people. */
            shown: string;
            /** @description The move as a sentence names it. */
            spoken: string;
            /** @description The move as it is drawn. */
            shapes: components["schemas"]["Shape"][];
            /**
             * Format: double
             * @description Its value for the mover.
             */
            value: number;
            /** @description Whether that value is `exact`, an `estimate` or a `bound`, as for a candidate. */
            kind: string;
            /**
             * Format: double
             * @description How far that is below the best's.
             */
            loss: number;
            /** @description The same as a player would say it, if it is anything. */
            cost?: string | null;
            /** @description What that makes it. */
            verdict: components["schemas"]["Verdict"];
            /** @description The move and its refutation. */
            line: string[];
            /** @description What speaks against it, weightiest first. */
            reasons: components["schemas"]["Reason"][];
        };
        /** @description What a move is called, by how much it gives away. */
        Verdict: "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";
        /** @description A textbook search. */
        TreeReply: {
            /**
             * Format: double
             * @description The root's value for the side to move.
             */
            value: number;
            /** @description The best move; for typed leaves, the branch's number from 0. */
            move: unknown;
            /**
             * Format: uint64
             * @description Nodes visited, the root included.
             */
            nodes: number;
            /**
             * Format: uint64
             * @description Leaves evaluated.
             */
            leaves: number;
            /** @description Whether the lowest levels were left out of `tree`, to keep it small. */
            truncated: boolean;
            /** @description What minimax takes for the same value, unless that is far more. */
            minimax: components["schemas"]["Effort"] | null;
            /** @description What alpha-beta takes. */
            alphabeta: components["schemas"]["Effort"] | null;
            /** @description The root. */
            tree: components["schemas"]["TreeNode"];
            /** @description The tree for Graphviz, if that was asked for. */
            dot?: string | null;
            /** @description Its picture, if that was asked for. */
            svg?: string | null;
        };
        /** @description The size of a textbook search. */
        Effort: {
            /**
             * Format: uint64
             * @description Nodes visited, the root included.
             */
            nodes: number;
            /**
             * Format: uint64
             * @description Leaves evaluated.
             */
            leaves: number;
        };
        /** @description A visited node. */
        TreeNode: {
            /** @description The move that leads to it. */
            move?: unknown;
            /** @description `max`, `min`, `chance` or `leaf`. */
            kind: string;
            /**
             * Format: double
             * @description The value that it returned.
             */
            value: number;
            /**
             * Format: double
             * @description Alpha on entering it, if finite.
             */
            alpha?: number | null;
            /**
             * Format: double
             * @description Beta on entering it, if finite.
             */
            beta?: number | null;
            /**
             * Format: uint
             * @description How many of its moves were cut.
             */
            cut: number;
            /** @description The first few of those. */
            cut_moves?: unknown[];
            /** @description Its visited children, in order. */
            children?: components["schemas"]["TreeNode"][];
        };
        /** @description One game of a file: its main line, or else an error. */
        GameRead: {
            /** @description The game that is played. */
            game?: string | null;
            /** @description Whether the file did not say which, so that it was inferred from the moves. */
            inferred: boolean;
            /** @description The first position. */
            start?: string | null;
            /** @description The moves. */
            moves?: string[] | null;
            /** @description The last position. */
            final?: string | null;
            /** @description How it ended, if the file says that a side resigned or forfeited, or that they agreed a draw. */
            ending?: unknown;
            /**
             * Format: uint8
             * @description In backgammon, the points lost by that ending.
             */
            stake?: number | null;
            /** @description That ending, in words. */
            outcome?: string | null;
            /** @description The file's tags for it. */
            tags: {
                [key: string]: string;
            };
            /** @description The whole game as PDN, if that was asked for. */
            pdn?: string | null;
            /** @description The `code` and `message` of what kept it from being read. */
            error?: components["schemas"]["Cause"] | null;
        };
        /** @description What went wrong. */
        Cause: {
            /** @description Its kind, the same in every language. */
            code: string;
            message: string;
        };
        /** @description One game of a file, judged, or else an error. */
        GameReviewed: {
            /** @description The game that is played. */
            game?: string | null;
            /** @description The file's tags for it. */
            tags: {
                [key: string]: string;
            };
            /** @description Its moves. */
            moves: components["schemas"]["MoveReviewed"][];
            /** @description In backgammon, its cube decisions: every double and its answer, and each close or missed double. */
            cube?: components["schemas"]["MoveReviewed"][] | null;
            /** @description In backgammon, the score. */
            score?: components["schemas"]["Score"] | null;
            /** @description On the last game of a match of backgammon, the whole match. */
            match?: components["schemas"]["MatchReviewed"] | null;
            /** @description The game in short. */
            summary: components["schemas"]["Summary"];
            /** @description What was passed over, such as the cube. */
            notes: string[];
            /** @description The game as annotated PDN, if that was asked for. */
            pdn?: string | null;
            /** @description The `code` and `message` of what kept it from being reviewed. */
            error?: components["schemas"]["Cause"] | null;
        };
        /** @description One move of a game, judged. */
        MoveReviewed: {
            /**
             * Format: uint
             * @description Its place among the game's moves, from 1. A cube decision has that of the move after it.
             */
            ply: number;
            /**
             * Format: uint
             * @description How many moves, rolls and dealt cards came before it.
             */
            event: number;
            /**
             * Format: uint
             * @description Its number on a scoresheet, where a turn of every seat is one move.
             */
            number: number;
            /** @description That number as it is written before the move: `12.`, or `12…` for a later seat. */
            label: string;
            /**
             * Format: uint
             * @description Who made it.
             */
            seat: number;
            /** @description The position before it, as that seat saw it. */
            position: string;
            /** @description The move. */
            move: string;
            /** @description The move as a list shows it to people. */
            shown: string;
            /** @description The dice that it plays. */
            dice?: number[] | null;
            /**
             * Format: double
             * @description In backgammon, how much better those dice were than the mean, in normalised equity.
             */
            luck?: number | null;
            /** @description For a cube decision, what each course was worth. */
            cube?: components["schemas"]["CubeInfo"] | null;
            /** @description The move as a sentence names it. */
            spoken: string;
            /** @description The move as it is drawn. */
            shapes: components["schemas"]["Shape"][];
            /**
             * Format: double
             * @description Its value for the mover.
             */
            value: number;
            /**
             * Format: double
             * @description How the first seat stands after it, in the measure that all games share.
             */
            balance: number;
            /** @description The best move. */
            best: string;
            /** @description The best move as a list shows it. */
            best_shown: string;
            /** @description The best move as a sentence names it. */
            best_spoken: string;
            /** @description The best move as it is drawn. */
            best_shapes: components["schemas"]["Shape"][];
            /** @description How much the choice mattered, as in advice. */
            choice: string;
            /**
             * Format: double
             * @description From 0 to 1 for the mover, after the best move.
             */
            expected_score: number;
            /**
             * Format: double
             * @description How far the move's value is below the best's.
             */
            loss: number;
            /** @description The same as a player would say it, if it is anything. */
            cost?: string | null;
            /** @description What that makes it. */
            verdict: components["schemas"]["Verdict"];
            /** @description For a mistake or a blunder, the theme of puzzles that it missed, if it is one of them. */
            theme?: string | null;
            /** @description Why the best move is best. */
            reasons: components["schemas"]["Reason"][];
            /** @description What speaks against the move, if it is not the best. */
            drawbacks: components["schemas"]["Reason"][];
            /** @description The move and the play expected after it. */
            line: string[];
            /** @description What the file says after it. */
            comment?: string | null;
        };
        /** @description Where a game of backgammon stands in its match, or in its session for money. */
        Score: {
            /**
             * Format: uint16
             * @description The points that win the match; 0 for money.
             */
            length: number;
            /** @description Each seat's points before the game. */
            before: number[];
            /** @description The same after it. */
            after: number[];
            /** @description Whether it is the Crawford game. */
            crawford: boolean;
            /** @description All that in words. */
            text: string;
        };
        /** @description A whole match of backgammon, or a session for money. */
        MatchReviewed: {
            /**
             * Format: uint
             * @description How many games it has.
             */
            games: number;
            /** @description Each seat's points at the end. */
            score: number[];
            /** @description That in words. */
            text: string;
            /** @description Each seat's figures over all the games. */
            ratings: components["schemas"]["Rating"][];
        };
        /** @description How one side played and rolled, in a game or a match of backgammon. */
        Rating: {
            /** @description All its decisions. */
            overall: components["schemas"]["ErrorRate"];
            /** @description Its plays. */
            checkers: components["schemas"]["ErrorRate"];
            /** @description Its cube decisions. */
            cube: components["schemas"]["ErrorRate"];
            /**
             * Format: double
             * @description The sum of its own rolls' luck, in normalised equity.
             */
            luck: number;
        };
        /** @description What one kind of decision cost a side. */
        ErrorRate: {
            /**
             * Format: uint
             * @description Plays with a choice, doubles that were close, made or missed, and answers to doubles.
             */
            decisions: number;
            /**
             * Format: double
             * @description The normalised equity lost in them.
             */
            loss: number;
            /**
             * Format: double
             * @description Thousandths lost for each decision; null without any.
             */
            error_rate: number | null;
            /**
             * Format: double
             * @description The performance rating (PR), which is half that. Lower is better.
             */
            performance: number | null;
        };
        /** @description A game in short. */
        Summary: {
            /** @description Each seat. */
            sides: components["schemas"]["SideReviewed"][];
            /** @description The plies of the three costliest mistakes, in order. */
            turning_points: number[];
        };
        /** @description How one seat played. */
        SideReviewed: {
            /** @description What the seat is called. */
            name: string;
            /** @description Who sat there, if the file says. */
            player: string;
            /**
             * Format: double
             * @description From 0 to 100, over the moves where it had a choice.
             */
            accuracy: number | null;
            /**
             * Format: double
             * @description The sum of its moves' losses.
             */
            loss: number;
            /**
             * Format: uint
             * @description Its inaccuracies.
             */
            inaccuracies: number;
            /**
             * Format: uint
             * @description Its mistakes.
             */
            mistakes: number;
            /**
             * Format: uint
             * @description Its blunders.
             */
            blunders: number;
            /**
             * Format: double
             * @description With dice or cards, the points that the other sides' losses exceed its own side's by.
             */
            skill?: number | null;
            /**
             * Format: double
             * @description The rest of its result; in backgammon, the luck of its rolls less that of the other side's.
             */
            luck?: number | null;
            /** @description In backgammon, its error rates and performance ratings. */
            rating?: components["schemas"]["Rating"] | null;
        };
        /** @description A game as one seat's screen shows it. */
        Board: {
            /** @description The game, with the options that are not at their defaults. */
            game: string;
            /** @description The position as `seat` sees it. */
            position: string;
            /**
             * Format: uint
             * @description Whose view this is.
             */
            seat: number;
            /** @description What each seat is called. */
            seats: string[];
            /** @description The side that each seat plays for, counted from 0. */
            teams: number[];
            /** @description A few words on how each seat stands, such as its pips, in games that have any. */
            holdings?: string[] | null;
            /** @description The score, in a match. */
            score?: components["schemas"]["MatchScore"] | null;
            /**
             * Format: uint
             * @description The seat to move, to roll or to be dealt to; null once the game is over.
             */
            to_move: number | null;
            /** @description How it ended, in words. */
            outcome: string | null;
            scene: components["schemas"]["Scene"];
            /** @description True where the figures of the cards go by their printed numbers, 10 to 12. */
            printed_faces?: boolean | null;
            /** @description Each way of making each legal move by hand. Cards may be picked in any order. */
            ways: components["schemas"]["Way"][];
            /** @description The legal moves that are said and not made by hand, such as a double. */
            calls?: components["schemas"]["Call"][] | null;
            /** @description The offers to resign for a stake that the seat to move may play. */
            resignations?: components["schemas"]["Call"][] | null;
            /** @description The doubling cube, while one is in use. */
            cube?: components["schemas"]["Cube"] | null;
            /** @description The position with its cube and score as an XGID, in backgammon. */
            xgid?: string | null;
            /** @description The cells that the seat to move calls by other names, as when each side has its own numbers. */
            aliases?: {
                [key: string]: string;
            } | null;
            /** @description The cells that the latest move touched. */
            last: string[];
            /** @description The rolls or cards that can come, when it is chance's turn. */
            chances: string[];
            /** @description How to ask for one of them beside a real table. */
            prompt: string | null;
            /** @description The cards that the seat has not seen. */
            unseen: string | null;
            /** @description All that has happened. */
            log: components["schemas"]["Logged"][];
            /** @description What a `sketch` may be made of. Only the `board` request gives it. */
            palette?: components["schemas"]["Palette"] | null;
            /** @description What each option is when it is not given, beside those that are. Only the `board` request gives it. */
            defaults?: {
                [key: string]: string;
            } | null;
            /**
             * Format: uint32
             * @description A number that is the same whenever the position is, unless cards are hidden. Only the `board` request gives it.
             */
            key?: number | null;
            /** @description Why the request's `sketch`, a draft, is no position. The rest is then of the request's `position`. */
            flaw?: components["schemas"]["Flaw"] | null;
            /** @description Why the request's `touched` makes no move, if there is more to say than that it does not. */
            misplay?: components["schemas"]["Misplay"] | null;
        };
        /** @description The score in a match. */
        MatchScore: {
            /** @description What each side has. */
            points: number[];
            /**
             * Format: uint32
             * @description What wins the match.
             */
            target: number;
        };
        /** @description What is on the table. */
        Scene: {
            layout: components["schemas"]["Layout"];
            cells: components["schemas"]["Cell"][];
            /** @description What is not on the board: counts and the score. */
            notes: string[];
        };
        /** @description How the cells are arranged. */
        Layout: {
            /** @constant */
            kind: "grid";
            columns: string[];
            rows: string[];
            chequered: boolean;
        } | {
            /** @constant */
            kind: "layers";
            /** Format: uint */
            size: number;
        } | {
            /** @constant */
            kind: "rings";
            /** Format: uint */
            rings: number;
        } | {
            /** @constant */
            kind: "lattice";
            /** Format: uint */
            size: number;
            links: number[][];
        } | {
            /** @constant */
            kind: "star";
            goals: number[][];
        } | {
            /** @constant */
            kind: "points";
            sides: components["schemas"]["Side"][];
            dice: number[] | null;
            hits: boolean;
        } | {
            /** @constant */
            kind: "cards";
            rows: string[];
        };
        /** @description One side's checkers that are on no point. */
        Side: {
            piece: string;
            /** Format: uint8 */
            bar: number;
            /** Format: uint8 */
            off: number;
        };
        /** @description A square, a point or a card's place. */
        Cell: {
            name: string;
            /** Format: uint */
            x: number;
            /** Format: uint */
            y: number;
            /** @description From the bottom up: a mark such as `X`, a man `w` or `b`, a king `wk` or `bk`, a card such as `7o`, or `?`. */
            pieces: string[];
        };
        /** @description The cells to touch for a move. */
        Way: {
            move: string;
            cells: string[];
        };
        /** @description A move that is made with a button. */
        Call: {
            move: string;
            label: string;
        };
        /** @description The doubling cube. */
        Cube: {
            /** Format: uint16 */
            value: number;
            /**
             * Format: uint
             * @description The seat that it is beside; null in the middle.
             */
            owner: number | null;
            /** @description Whether it waits to be taken or dropped. */
            offered: boolean;
        };
        /** @description A move, a roll or a dealt card. */
        Logged: {
            text: string;
            /** @description How a list shows it to people, where that differs. */
            shown?: string | null;
            /** @description The same in the other side's numbers, where each side has its own. */
            across?: string | null;
            /**
             * Format: uint
             * @description The seat that moved; null for chance.
             */
            seat: number | null;
            /** @description What is said of it at the table. */
            remarks: string[];
            /** @description What is called out at it, such as an escoba. */
            cheer?: string | null;
            /** @description The game or deal that it ends, if that is played for points. */
            settled?: components["schemas"]["Settled"] | null;
        };
        /** @description The end of a game or deal that is played for points. */
        Settled: {
            /** @description What each side scored by it. */
            points: number[];
            /** @description Why, in words. */
            cause: string | null;
            /** @description The items that the points add up from, in a game that has a count. */
            count: components["schemas"]["CountLine"][];
            /** @description The match's score after it. */
            score: components["schemas"]["MatchScore"] | null;
        };
        /** @description One item of a count. */
        CountLine: {
            title: string;
            /** @description How much of it each side has. */
            tallies: number[];
            /** @description What each side scores for that. */
            points: number[];
        };
        /** @description What a position can be set up with. */
        Palette: {
            pieces: string[];
            /** @description The piece that stands for each seat; none where the pieces decide whose turn it is. */
            movers: string[];
            /** @description The pieces that are now in `hand`, in games where some wait to be placed. */
            in_hand: string[] | null;
        };
        /** @description What keeps a sketch from being a position. */
        Flaw: {
            cause: string;
            /** @description Whether a piece is where none can be, so that adding others would not mend it. */
            impossible: boolean;
        };
        /** @description Touches that make no legal move. */
        Misplay: {
            /** @description The rule that they break, in words. */
            cause: string;
            /** @description Where they lead, if their one fault is to pass over a compulsory capture. */
            position: string | null;
        };
        /** @description A game's basic ideas, in the order to learn them. */
        Course: {
            /** @description The game that its puzzles are of: the one asked for, or another of its family. */
            game: string;
            /** @description One for each theme. */
            lessons: components["schemas"]["Lesson"][];
        };
        /** @description One idea, and the first puzzles that show it. */
        Lesson: {
            /** @description The idea's code. */
            theme: string;
            /** @description What it is called. */
            title: string;
            /** @description What a beginner should know of it. */
            text: string;
            /**
             * Format: uint
             * @description How many puzzles the bank has of it.
             */
            count: number;
            /** @description The easiest few. */
            puzzles: {
                /** @description The position. */
                position: string;
                /** @description The best move. */
                best: string;
                /** @description Both sides' moves, from the best move to where the gain is plain. */
                solution: string[];
                /** @description The code of its idea. */
                theme: string;
                /** @description What that idea is called. */
                title: string;
                /** @description What the solver is to do. */
                task: string;
                /**
                 * Format: uint32
                 * @description The rating of a player who solves it half the time.
                 */
                rating: number;
                /**
                 * Format: uint32
                 * @description The position's key, as in a `board`.
                 */
                key: number;
            }[];
        };
        /** @description What a profile shows. */
        ProgressReply: {
            /** @description Each game that has been tried, the latest first. */
            games: components["schemas"]["GameProgress"][];
            /** @description The mistakes that are being practised, the soonest due first. */
            mistakes: components["schemas"]["MistakeDue"][];
        };
        /** @description How a player is getting on in one game. */
        GameProgress: {
            /** @description Its name, without options. */
            game: string;
            /** @description Against the levels. */
            play: components["schemas"]["Rated"];
            /** @description In its puzzles. */
            puzzles: components["schemas"]["Rated"];
            /**
             * Format: uint8
             * @description The level that would give an even game.
             */
            next_level: number;
            /** @description Of each reviewed game, the oldest first. */
            accuracy: components["schemas"]["Accuracy"][];
            /** @description The ideas that were missed, the commonest first. */
            missed: components["schemas"]["Missed"][];
        };
        /** @description A Glicko-2 rating. */
        Rated: {
            /**
             * Format: int32
             * @description The rating.
             */
            rating: number;
            /**
             * Format: uint32
             * @description Its deviation. The true rating is very likely within twice this.
             */
            deviation: number;
            /**
             * Format: uint
             * @description The games or puzzles that it comes from.
             */
            count: number;
            /**
             * Format: double
             * @description The points scored in them.
             */
            score: number;
        };
        /** @description How accurately one game was played. */
        Accuracy: {
            /**
             * Format: uint64
             * @description When, in milliseconds since 1970.
             */
            time: number;
            /**
             * Format: double
             * @description From 0 to 100.
             */
            accuracy: number;
        };
        /** @description An idea that mistakes have missed. */
        Missed: {
            /** @description Its code. */
            theme: string;
            /** @description What it is called. */
            title: string;
            /**
             * Format: uint
             * @description How often.
             */
            count: number;
            /** @description The game whose bank has puzzles for this game's ideas. */
            puzzles_in: string | null;
        };
        /** @description A mistake, and when to try it again. */
        MistakeDue: {
            /** @description The game, with its options. */
            game: string;
            /** @description Where it was made. */
            position: string;
            /** @description What was played. */
            played: string | null;
            /**
             * Format: uint64
             * @description When, in milliseconds since 1970.
             */
            due: number;
        };
        /** @description One game of a file with all its variations, or else an error. */
        GameImported: {
            /** @description The game. With an error it has only its tags. */
            study: components["schemas"]["Study"];
            /** @description Who sat at each seat, as far as the file says. */
            players: string[];
            /** @description The key of the position before each event of the main line, as in a `board`; none with hidden cards. */
            keys: number[];
            /**
             * Format: double
             * @description 1 if the first seat won, a half for a draw and 0 if it lost, where that is known.
             */
            score: number | null;
            /** @description How it ended, as in `read`. */
            ending?: unknown;
            /**
             * Format: uint8
             * @description In backgammon, the points lost by that ending.
             */
            stake?: number | null;
            /** @description The `code` and `message` of what kept it from being read. */
            error?: components["schemas"]["Cause"] | null;
        };
        /** @description All that is needed to make a table's draws again. */
        Proof: {
            format: string;
            /** Format: uint32 */
            version: number;
            game: string;
            position?: string | null;
            /** @description The SHA-256 of the secret, as published at the start. */
            commitment: string;
            secret: string;
            steps: components["schemas"]["Step"][];
        };
        /** @description One thing that bears on the draws. */
        Step: {
            entropy: string;
        } | {
            move: string;
        } | {
            draw: string;
        } | {
            /** Format: uint */
            undo: number;
        };
        /** @description What a sound proof shows. */
        Checked: {
            /** @description The commitment, to compare with the one seen at the start. */
            commitment: string;
            /**
             * Format: uint
             * @description The rolls and cards that follow from it.
             */
            draws: number;
            /** @description The players' randomness that was mixed in. */
            entropy: string[];
        };
        /** @description A table as this viewer may see it. */
        Table: {
            id: string;
            game: string;
            /** @description Where it began, if not at the game's own start. */
            start: string | null;
            /**
             * Format: uint32
             * @description Grows with every change of any kind.
             */
            version: number;
            /**
             * Format: uint
             * @description The moves made so far.
             */
            ply: number;
            /**
             * Format: uint
             * @description Null before the game starts and after it ends.
             */
            to_move: number | null;
            position: string;
            /** @description The moves. */
            history: string[];
            /** @description The moves, rolls and dealt cards, with `?` for a card that the viewer has not seen dealt. */
            events: string[];
            /**
             * Format: uint
             * @description The earlier events that are left out of `events`, `history` and the board's `log`, if any are.
             */
            skipped?: number | null;
            /** @description The legal moves. Where cards are hidden, only the seat to move is told. */
            legal: string[];
            result: components["schemas"]["Outcome"] | null;
            /**
             * Format: uint
             * @description The viewer's seat; null for an onlooker.
             */
            seat: number | null;
            seats: components["schemas"]["Sitting"][];
            /** @description Whether the game waits for someone to join. */
            waiting: boolean;
            clock: components["schemas"]["Clock"] | null;
            /**
             * Format: uint
             * @description The seat whose clock is running.
             */
            timed: number | null;
            offer: components["schemas"]["Offer"] | null;
            /** @description The table of the rematch, where the same tokens serve. */
            rematch: string | null;
            /** @description The SHA-256 of the secret behind the dice and deals. */
            commitment: string;
            /** @description The picture, if it was asked for. */
            board?: components["schemas"]["Board"] | null;
        };
        /** @description How a game ended. */
        Outcome: {
            scores: number[];
            /** @description None in a draw. */
            winners: number[];
            /** @description `rules`, `resignation`, `time`, `forfeit` or `agreement`. */
            by: string;
        };
        /** @description Who sits at a seat. */
        Sitting: {
            /** @description `human`, or a built-in player. */
            player: string;
            name: string;
            joined: boolean;
            /**
             * Format: uint64
             * @description Its time left.
             */
            clock_ms: number | null;
        };
        /** @description Each person's time for the game. */
        Clock: {
            /**
             * Format: uint64
             * @description At the start.
             */
            start_ms: number;
            /**
             * Format: uint64
             * @description Added after each move.
             * @default 0
             */
            increment_ms?: number;
        };
        /** @description A proposal that waits for an answer. */
        Offer: {
            proposal: components["schemas"]["Proposal"];
            /** @description The seats that want it, the proposer first. */
            seats: number[];
        };
        /**
         * @description What happens once it is agreed.
         * @enum {string}
         */
        Proposal: "draw" | "takeback" | "rematch";
        /** @description What came of asking for a table to be deleted. */
        Deleted: {
            /** @description False while another person who has played there has not asked too. */
            deleted: boolean;
        };
        /** @description A person who sits down. */
        Joining: {
            /**
             * @description What the others see, in up to 40 characters.
             * @default
             */
            name?: string;
            /**
             * @description Up to 128 bytes of the player's own randomness, for all later dice and deals.
             * @default
             */
            entropy?: string;
            /**
             * @description The seat's new token, of 32 to 128 random letters and digits, for a client that would not lose the seat with the reply.
             * @default null
             */
            token?: string | null;
        };
        /** @description A seat that has been taken. */
        Joined: {
            /** Format: uint */
            seat: number;
            /** @description Its new token. The old one, which whoever made the table has seen, no longer serves. */
            token: string;
        };
        /** @description A move. */
        Playing: {
            move: string;
            /**
             * Format: uint
             * @description The table's `ply` before it.
             */
            ply: number;
        };
        /** @description Something other than a move. */
        Acting: {
            action: components["schemas"]["Action"];
            /**
             * Format: uint
             * @description If it is given, the action is refused at any other `ply`, so that it can safely be sent again.
             */
            ply?: number | null;
        };
        /**
         * @description `draw`, `takeback` and `rematch` make an offer or agree to it, and `decline` refuses or withdraws it.
         * @enum {string}
         */
        Action: "resign" | "draw" | "takeback" | "rematch" | "decline";
        /** @description A table to be made. */
        NewTable: {
            /** @description The game, with any options. */
            game: string;
            /** @description For each seat, `human` or a built-in player. */
            seats: string[];
            /** @description Where to start, in games with no hidden cards. */
            position?: string | null;
            clock?: components["schemas"]["Clock"] | null;
            /**
             * @description Whether to roll and deal nothing until every person has joined.
             * @default false
             */
            wait?: boolean;
            /**
             * Format: uint64
             * @description The least time that a computer takes over a move, up to 10,000. If it is given, a person's first move after each game or deal of a match is also free of the clock.
             */
            pace_ms?: number | null;
        };
        /** @description A table that was made. */
        Created: {
            /** @description Its name in addresses. */
            id: string;
            /** @description One for each seat; null for a computer. */
            tokens: (string | null)[];
            /** @description Deletes the table, so long as no person has joined it or moved there. */
            maker_token: string;
            /** @description The SHA-256 of the secret behind the dice and deals. */
            commitment: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
