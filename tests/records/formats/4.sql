-- A database of format 4. Never edit it: every release must open it.
PRAGMA application_id = 1497453658;
PRAGMA user_version = 4;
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
    , real_dice INTEGER NOT NULL DEFAULT 0, ended TEXT, undone TEXT NOT NULL DEFAULT '[]');
INSERT INTO "games" VALUES(1,1,'1',0,'2026-12-25T07:20:05.724+00:00','2026-12-25T07:20:05.758+00:00','b6833b97da0dc2c4','',26,1,'2026-12-25T07:20:05.758+00:00','[]');
INSERT INTO "games" VALUES(2,2,'2',0,'2026-12-25T07:20:05.908+00:00','2026-12-25T07:20:05.934+00:00','8b7da4521643b204','',NULL,1,NULL,'[[1, [[null, null, "sixes", "score", null, 12, null]]]]');
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT, kind TEXT, seat INTEGER, points INTEGER, count INTEGER,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "moves" VALUES(1,0,NULL,NULL,'ones','score',NULL,2,NULL);
INSERT INTO "moves" VALUES(1,1,'11123','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,2,NULL,NULL,'ones',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,3,NULL,NULL,NULL,'join',2,NULL,NULL);
INSERT INTO "moves" VALUES(1,4,NULL,NULL,'ones','score',NULL,1,NULL);
INSERT INTO "moves" VALUES(1,5,NULL,NULL,NULL,'away',1,NULL,NULL);
INSERT INTO "moves" VALUES(1,6,'11114',NULL,'ones','correct',0,NULL,1);
INSERT INTO "moves" VALUES(1,7,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,8,NULL,NULL,'twos',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,9,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,10,NULL,NULL,'twos',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,11,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,12,NULL,NULL,'threes',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,13,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,14,NULL,NULL,'threes',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,15,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,16,NULL,NULL,'fours',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,17,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,18,NULL,NULL,'fours',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,19,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,20,NULL,NULL,'fives',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,21,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,22,NULL,NULL,'fives',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,23,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,24,NULL,NULL,'sixes',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,25,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,26,NULL,NULL,'sixes',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,27,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,28,NULL,NULL,'pair',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,29,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,30,NULL,NULL,'pair',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,31,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,32,NULL,NULL,'two_pairs',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,33,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,34,NULL,NULL,'two_pairs',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,35,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,36,NULL,NULL,'three_of_a_kind',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,37,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,38,NULL,NULL,'three_of_a_kind',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,39,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,40,NULL,NULL,'small_straight',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,41,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,42,NULL,NULL,'small_straight',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,43,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,44,NULL,NULL,'large_straight',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,45,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,46,NULL,NULL,'large_straight',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,47,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,48,NULL,NULL,'full_house',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,49,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,50,NULL,NULL,'full_house',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,51,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,52,NULL,NULL,'chance',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,53,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,54,NULL,NULL,'chance',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,55,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,56,NULL,NULL,'yatzy',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,57,'11234','',NULL,NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(1,58,NULL,NULL,'yatzy',NULL,NULL,NULL,NULL);
INSERT INTO "moves" VALUES(2,0,NULL,NULL,'chance','score',NULL,22,1);
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE
    );
INSERT INTO "players" VALUES(1,'Ada','ada');
INSERT INTO "players" VALUES(2,'Bo','bo');
INSERT INTO "players" VALUES(3,'Dan','dan');
CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
INSERT INTO "rule_sets" VALUES(1,'{"bonus":50,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"id":"two_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"groups":[3,2],"id":"full_house"},{"counts_all":true,"id":"chance"},{"groups":[5],"id":"yatzy","points":50}],"dice":5,"id":"basic","rolls":3}');
INSERT INTO "rule_sets" VALUES(2,'{"bonus":100,"bonus_at":84,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"id":"two_pairs"},{"groups":[2,2,2],"id":"three_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"groups":[4],"id":"four_of_a_kind"},{"groups":[5],"id":"five_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"id":"full_straight","points":21,"runs":[[1,2,3,4,5,6]]},{"groups":[3,2],"id":"full_house"},{"groups":[3,3],"id":"villa"},{"groups":[4,2],"id":"tower"},{"counts_all":true,"id":"chance"},{"groups":[6],"id":"yatzy","points":100}],"dice":6,"id":"maxi","rolls":3,"saves_rolls":true}');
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
        rolled_6 INTEGER NOT NULL DEFAULT 0, bot TEXT, always_tips INTEGER NOT NULL DEFAULT 0, used_tips INTEGER NOT NULL DEFAULT 0, given_up REAL, away INTEGER NOT NULL DEFAULT 0, young INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,0,'{"ones":4,"twos":2,"threes":3,"fours":4,"fives":0,"sixes":0,"pair":2,"two_pairs":0,"three_of_a_kind":0,"small_straight":0,"large_straight":0,"full_house":0,"chance":11,"yatzy":0}',26,0,0,0,0,0,0,0,0,NULL,0,0,NULL,0,0);
INSERT INTO "seats" VALUES(1,1,2,1,'{"ones":3}',3,0,0,0,0,0,0,0,0,NULL,0,0,NULL,1,0);
INSERT INTO "seats" VALUES(1,2,3,2,'{"ones":1,"twos":2,"threes":3,"fours":4,"fives":0,"sixes":0,"pair":2,"two_pairs":0,"three_of_a_kind":0,"small_straight":0,"large_straight":0,"full_house":0,"chance":11,"yatzy":0}',23,0,0,0,0,0,0,0,0,NULL,0,0,NULL,0,0);
INSERT INTO "seats" VALUES(2,0,1,0,'{"chance":22}',22,0,0,0,0,0,0,0,0,NULL,0,0,NULL,0,0);
CREATE INDEX games_by_start ON games (started);
CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
CREATE INDEX seats_of_player ON seats (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',2);
COMMIT;
