-- A database of format 7. Never edit it: every release must open it.
PRAGMA application_id = 1497453658;
PRAGMA user_version = 7;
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
    , real_dice INTEGER NOT NULL DEFAULT 0, ended TEXT, undone TEXT NOT NULL DEFAULT '[]', retracted TEXT NOT NULL DEFAULT '', ended_early INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,1,'1',0,'2026-12-25T20:59:25.808+00:00','2026-12-25T20:59:25.820+00:00','eb9afa51338b1c4d','',13,0,'2026-12-25T20:59:25.820+00:00','[]','',1);
INSERT INTO "games" VALUES(2,1,'2',0,'2026-12-25T20:59:26.241+00:00','2026-12-25T20:59:26.257+00:00','c0796354acc104cb','',NULL,0,NULL,'[]','',0);
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT, kind TEXT, seat INTEGER, points INTEGER, count INTEGER,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "moves" VALUES(1,0,'53212','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,1,NULL,NULL,'chance',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,2,'34133','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,3,NULL,NULL,'ones',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,4,NULL,NULL,NULL,'last_round',NULL,NULL,NULL);
INSERT INTO "moves" VALUES(2,0,'23356','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(2,1,NULL,NULL,'chance',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(2,2,NULL,NULL,NULL,'last_round',NULL,NULL,NULL);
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
INSERT INTO "players" VALUES(2,'Bo','bo',1,'bear','alone',NULL,NULL,0);
CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
INSERT INTO "rule_sets" VALUES(1,'{"bonus":50,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"id":"two_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"groups":[3,2],"id":"full_house"},{"counts_all":true,"id":"chance"},{"groups":[5],"id":"yatzy","points":50}],"dice":5,"id":"basic","rolls":3}');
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
INSERT INTO "seats" VALUES(1,0,1,0,'{"chance":13}',13,0,0,1,2,1,0,1,0,0,NULL,0,'alone','fox',NULL,0);
INSERT INTO "seats" VALUES(1,1,2,1,'{"ones":1}',1,0,0,1,0,3,1,0,0,0,NULL,0,'alone','bear',NULL,0);
INSERT INTO "seats" VALUES(2,0,1,0,'{"chance":19}',19,0,0,0,1,2,0,1,1,0,NULL,0,'alone','fox',NULL,0);
INSERT INTO "seats" VALUES(2,1,2,1,'{}',0,0,0,0,0,0,0,0,0,0,NULL,0,'alone','bear',NULL,0);
CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
CREATE INDEX games_by_start ON games (started);
CREATE INDEX seats_of_player ON seats (player)
    ;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
