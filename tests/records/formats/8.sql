-- A database of format 8. Never edit it: every release must open it.
PRAGMA application_id = 1497453658;
PRAGMA user_version = 8;
BEGIN TRANSACTION;
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rule_set INTEGER NOT NULL REFERENCES rule_sets,
        seed TEXT NOT NULL,
        strict INTEGER NOT NULL,
        started TEXT NOT NULL,
        played TEXT NOT NULL,
        stamp TEXT NOT NULL DEFAULT '',
        held TEXT NOT NULL DEFAULT '',
        top_total INTEGER
    , real_dice INTEGER NOT NULL DEFAULT 0, ended TEXT, undone TEXT NOT NULL DEFAULT '[]', retracted TEXT NOT NULL DEFAULT '', ended_early INTEGER NOT NULL DEFAULT 0, on_paper INTEGER NOT NULL DEFAULT 0, undated INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,1,'1',0,'2026-12-25T21:34:22.499+00:00','2026-12-25T21:34:22.510+00:00','faa9771b8eeb3f3b','',NULL,1,NULL,'[]','',0,0,0);
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT, kind TEXT, seat INTEGER, points INTEGER, count INTEGER,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "moves" VALUES(1,0,NULL,NULL,'yatzy','score',NULL,50,NULL);
INSERT INTO "moves" VALUES(1,1,NULL,NULL,'large_straight','score',NULL,40,NULL);
INSERT INTO "moves" VALUES(1,2,NULL,NULL,'small_straight','score',NULL,30,NULL);
INSERT INTO "moves" VALUES(1,3,NULL,NULL,'fours','score_alike',NULL,20,NULL);
INSERT INTO "moves" VALUES(1,4,NULL,NULL,'full_house','score',NULL,25,NULL);
INSERT INTO "moves" VALUES(1,5,'',NULL,'full_house','correct_alike',0,25,5);
CREATE TABLE "players" (
        id INTEGER PRIMARY KEY,
        name TEXT,
        key TEXT UNIQUE,
        colour INTEGER NOT NULL,
        animal TEXT,
        help TEXT NOT NULL DEFAULT 'alone',
        bot TEXT,
        number INTEGER, head_start INTEGER NOT NULL DEFAULT 0,
        UNIQUE (bot, number)
    );
INSERT INTO "players" VALUES(1,'Ada','ada',0,'fox','alone',NULL,NULL,0);
CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
INSERT INTO "rule_sets" VALUES(1,'{"bonus":35,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"counts_all":true,"groups":[3],"id":"three_of_a_kind"},{"counts_all":true,"groups":[4],"id":"four_of_a_kind"},{"groups":[3,2],"id":"full_house","points":25},{"id":"small_straight","points":30,"runs":[[1,2,3,4],[2,3,4,5],[3,4,5,6]]},{"id":"large_straight","points":40,"runs":[[1,2,3,4,5],[2,3,4,5,6]]},{"groups":[5],"id":"yatzy","points":50},{"counts_all":true,"id":"chance"}],"dice":5,"id":"american","joker_extra":100,"rolls":3}');
CREATE TABLE "seats" (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        player INTEGER NOT NULL REFERENCES players,
        colour INTEGER NOT NULL,
        boxes TEXT NOT NULL DEFAULT '{}',
        total INTEGER NOT NULL DEFAULT 0,
        bonus INTEGER NOT NULL DEFAULT 0,
        yatzys INTEGER NOT NULL DEFAULT 0,
        rolled_1 INTEGER NOT NULL DEFAULT 0,
        rolled_2 INTEGER NOT NULL DEFAULT 0,
        rolled_3 INTEGER NOT NULL DEFAULT 0,
        rolled_4 INTEGER NOT NULL DEFAULT 0,
        rolled_5 INTEGER NOT NULL DEFAULT 0,
        rolled_6 INTEGER NOT NULL DEFAULT 0,
        used_tips INTEGER NOT NULL DEFAULT 0,
        given_up REAL,
        away INTEGER NOT NULL DEFAULT 0,
        help TEXT NOT NULL DEFAULT 'alone',
        animal TEXT,
        bot_name TEXT, head_start INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,0,'{"fours":20,"full_house":25,"small_straight":30,"large_straight":40,"yatzy":50}',365,0,3,0,0,0,0,0,0,0,NULL,0,'alone','fox',NULL,0);
CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
CREATE INDEX games_by_start ON games (started);
CREATE INDEX seats_of_player ON seats (player)
    ;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
