-- A database of format 2. Never edit it: every release must open it.
PRAGMA application_id = 1497453658;
PRAGMA user_version = 2;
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
    , real_dice INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,1,'1',0,'2026-12-25T03:09:29.901+00:00','2026-12-25T03:09:29.903+00:00','ac4240961ade035c','',NULL,1);
INSERT INTO "games" VALUES(2,2,'1',0,'2026-12-25T03:09:29.904+00:00','2026-12-25T03:09:29.914+00:00','7720548fde370249','',NULL,0);
INSERT INTO "games" VALUES(3,3,'1',0,'2026-12-25T03:09:29.922+00:00','2026-12-25T03:09:29.924+00:00','c347baa560bcdffd','',NULL,0);
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "moves" VALUES(1,0,'66666','',NULL);
INSERT INTO "moves" VALUES(1,1,NULL,NULL,'yatzy');
INSERT INTO "moves" VALUES(1,2,'66666','',NULL);
INSERT INTO "moves" VALUES(1,3,NULL,NULL,'sixes');
INSERT INTO "moves" VALUES(2,0,'532121','',NULL);
INSERT INTO "moves" VALUES(2,1,NULL,NULL,'chance');
INSERT INTO "moves" VALUES(2,2,'341336','',NULL);
INSERT INTO "moves" VALUES(2,3,NULL,NULL,'chance');
INSERT INTO "moves" VALUES(2,4,'654366','',NULL);
INSERT INTO "moves" VALUES(2,5,NULL,NULL,'sixes');
INSERT INTO "moves" VALUES(2,6,'345126','',NULL);
INSERT INTO "moves" VALUES(2,7,NULL,NULL,'full_straight');
INSERT INTO "moves" VALUES(3,0,'53212','',NULL);
INSERT INTO "moves" VALUES(3,1,NULL,NULL,'fives');
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE
    );
INSERT INTO "players" VALUES(1,'Ada','ada');
INSERT INTO "players" VALUES(2,'Bo','bo');
CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
INSERT INTO "rule_sets" VALUES(1,'{"bonus":35,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"counts_all":true,"groups":[3],"id":"three_of_a_kind"},{"counts_all":true,"groups":[4],"id":"four_of_a_kind"},{"groups":[3,2],"id":"full_house","points":25},{"id":"small_straight","points":30,"runs":[[1,2,3,4],[2,3,4,5],[3,4,5,6]]},{"id":"large_straight","points":40,"runs":[[1,2,3,4,5],[2,3,4,5,6]]},{"groups":[5],"id":"yatzy","points":50},{"counts_all":true,"id":"chance"}],"dice":5,"id":"american","joker_extra":100,"rolls":3}');
INSERT INTO "rule_sets" VALUES(2,'{"bonus":100,"bonus_at":84,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"id":"two_pairs"},{"groups":[2,2,2],"id":"three_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"groups":[4],"id":"four_of_a_kind"},{"groups":[5],"id":"five_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"id":"full_straight","points":21,"runs":[[1,2,3,4,5,6]]},{"groups":[3,2],"id":"full_house"},{"groups":[3,3],"id":"villa"},{"groups":[4,2],"id":"tower"},{"counts_all":true,"id":"chance"},{"groups":[6],"id":"yatzy","points":100}],"dice":6,"id":"maxi","rolls":3,"saves_rolls":true}');
INSERT INTO "rule_sets" VALUES(3,'{"bonus":50,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"groups_may_match":true,"id":"two_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"groups":[4],"id":"four_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"groups":[3,2],"groups_may_match":true,"id":"full_house"},{"groups":[5],"id":"yatzy","points":50}],"dice":5,"id":"house","name":"At the cabin","rolls":3}');
CREATE TABLE seats (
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
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,0,'{"sixes":30,"yatzy":50}',180,0,2,0,0,0,0,0,0);
INSERT INTO "seats" VALUES(2,0,1,0,'{"sixes":18,"chance":14}',32,0,0,2,2,2,1,2,3);
INSERT INTO "seats" VALUES(2,1,2,1,'{"full_straight":21,"chance":20}',41,0,0,2,1,4,2,1,2);
INSERT INTO "seats" VALUES(3,0,2,0,'{"fives":5}',5,0,0,1,2,1,0,1,0);
CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
CREATE INDEX seats_of_player ON seats (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',3);
COMMIT;
