-- A database of format 3. Never edit it: every release must open it.
PRAGMA application_id = 1497453658;
PRAGMA user_version = 3;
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
INSERT INTO "games" VALUES(1,1,'1',0,'2026-12-25T03:29:52.554+00:00','2026-12-25T03:29:52.591+00:00','33a20a8b7d0dc019','',98,0);
CREATE TABLE moves (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        dice TEXT,
        held TEXT,
        box TEXT,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID
    ;
INSERT INTO "moves" VALUES(1,0,'53212','',NULL);
INSERT INTO "moves" VALUES(1,1,NULL,NULL,'chance');
INSERT INTO "moves" VALUES(1,2,'34133','',NULL);
INSERT INTO "moves" VALUES(1,3,NULL,NULL,'chance');
INSERT INTO "moves" VALUES(1,4,'65436','',NULL);
INSERT INTO "moves" VALUES(1,5,NULL,NULL,'sixes');
INSERT INTO "moves" VALUES(1,6,'34512','',NULL);
INSERT INTO "moves" VALUES(1,7,NULL,NULL,'small_straight');
INSERT INTO "moves" VALUES(1,8,'66541','',NULL);
INSERT INTO "moves" VALUES(1,9,NULL,NULL,'pair');
INSERT INTO "moves" VALUES(1,10,'42154','',NULL);
INSERT INTO "moves" VALUES(1,11,NULL,NULL,'fours');
INSERT INTO "moves" VALUES(1,12,'31231','',NULL);
INSERT INTO "moves" VALUES(1,13,NULL,NULL,'two_pairs');
INSERT INTO "moves" VALUES(1,14,'54156','',NULL);
INSERT INTO "moves" VALUES(1,15,NULL,NULL,'fives');
INSERT INTO "moves" VALUES(1,16,'52425','',NULL);
INSERT INTO "moves" VALUES(1,17,NULL,NULL,'fives');
INSERT INTO "moves" VALUES(1,18,'54513','',NULL);
INSERT INTO "moves" VALUES(1,19,NULL,NULL,'pair');
INSERT INTO "moves" VALUES(1,20,'55166','',NULL);
INSERT INTO "moves" VALUES(1,21,NULL,NULL,'ones');
INSERT INTO "moves" VALUES(1,22,'46616','',NULL);
INSERT INTO "moves" VALUES(1,23,NULL,NULL,'sixes');
INSERT INTO "moves" VALUES(1,24,'56144','',NULL);
INSERT INTO "moves" VALUES(1,25,NULL,NULL,'fours');
INSERT INTO "moves" VALUES(1,26,'33642','',NULL);
INSERT INTO "moves" VALUES(1,27,NULL,NULL,'threes');
INSERT INTO "moves" VALUES(1,28,'22561','',NULL);
INSERT INTO "moves" VALUES(1,29,NULL,NULL,'twos');
INSERT INTO "moves" VALUES(1,30,'61634','',NULL);
INSERT INTO "moves" VALUES(1,31,NULL,NULL,'ones');
INSERT INTO "moves" VALUES(1,32,'53613','',NULL);
INSERT INTO "moves" VALUES(1,33,NULL,NULL,'threes');
INSERT INTO "moves" VALUES(1,34,'55114','',NULL);
INSERT INTO "moves" VALUES(1,35,NULL,NULL,'two_pairs');
INSERT INTO "moves" VALUES(1,36,'53623','',NULL);
INSERT INTO "moves" VALUES(1,37,NULL,NULL,'three_of_a_kind');
INSERT INTO "moves" VALUES(1,38,'12324','',NULL);
INSERT INTO "moves" VALUES(1,39,NULL,NULL,'twos');
INSERT INTO "moves" VALUES(1,40,'65321','',NULL);
INSERT INTO "moves" VALUES(1,41,NULL,NULL,'small_straight');
INSERT INTO "moves" VALUES(1,42,'43324','',NULL);
INSERT INTO "moves" VALUES(1,43,NULL,NULL,'three_of_a_kind');
INSERT INTO "moves" VALUES(1,44,'22242','',NULL);
INSERT INTO "moves" VALUES(1,45,NULL,NULL,'large_straight');
INSERT INTO "moves" VALUES(1,46,'23432','',NULL);
INSERT INTO "moves" VALUES(1,47,NULL,NULL,'large_straight');
INSERT INTO "moves" VALUES(1,48,'36556','',NULL);
INSERT INTO "moves" VALUES(1,49,NULL,NULL,'full_house');
INSERT INTO "moves" VALUES(1,50,'53115','',NULL);
INSERT INTO "moves" VALUES(1,51,NULL,NULL,'full_house');
INSERT INTO "moves" VALUES(1,52,'13324','',NULL);
INSERT INTO "moves" VALUES(1,53,NULL,NULL,'yatzy');
INSERT INTO "moves" VALUES(1,54,'21656','',NULL);
INSERT INTO "moves" VALUES(1,55,NULL,NULL,'yatzy');
CREATE TABLE players (
        id INTEGER PRIMARY KEY,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE
    );
INSERT INTO "players" VALUES(1,'Ada','ada');
INSERT INTO "players" VALUES(2,'Easy bot','easy bot');
CREATE TABLE rule_sets (
        id INTEGER PRIMARY KEY,
        definition TEXT NOT NULL UNIQUE
    );
INSERT INTO "rule_sets" VALUES(1,'{"bonus":50,"bonus_at":63,"boxes":[{"face":1,"id":"ones"},{"face":2,"id":"twos"},{"face":3,"id":"threes"},{"face":4,"id":"fours"},{"face":5,"id":"fives"},{"face":6,"id":"sixes"},{"groups":[2],"id":"pair"},{"groups":[2,2],"id":"two_pairs"},{"groups":[3],"id":"three_of_a_kind"},{"id":"small_straight","points":15,"runs":[[1,2,3,4,5]]},{"id":"large_straight","points":20,"runs":[[2,3,4,5,6]]},{"groups":[3,2],"id":"full_house"},{"counts_all":true,"id":"chance"},{"groups":[5],"id":"yatzy","points":50}],"dice":5,"id":"basic","rolls":3}');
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
        rolled_6 INTEGER NOT NULL DEFAULT 0, bot TEXT, always_tips INTEGER NOT NULL DEFAULT 0, used_tips INTEGER NOT NULL DEFAULT 0, given_up REAL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,0,'{"ones":1,"twos":4,"threes":6,"fours":8,"fives":10,"sixes":12,"pair":12,"two_pairs":8,"three_of_a_kind":0,"small_straight":0,"large_straight":0,"full_house":0,"chance":13,"yatzy":0}',74,0,0,10,14,12,7,14,13,NULL,1,1,1.61595345382173690039e+02);
INSERT INTO "seats" VALUES(1,1,2,1,'{"ones":1,"twos":4,"threes":6,"fours":8,"fives":10,"sixes":18,"pair":10,"two_pairs":12,"three_of_a_kind":0,"small_straight":15,"large_straight":0,"full_house":0,"chance":14,"yatzy":0}',98,0,0,13,9,14,14,11,9,'easy',0,0,1.36347737373883745701e+02);
CREATE INDEX unfinished_games ON games (played) WHERE top_total IS NULL;
CREATE INDEX seats_of_player ON seats (player);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',1);
COMMIT;
