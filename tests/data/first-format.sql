BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE entries (
	"match" TEXT NOT NULL, 
	n INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	detail TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY ("match", n)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('7tXw26qwIcucba42',0,'finish',0,'resigned',1.79890042464407944673e+09);
INSERT INTO "entries" VALUES('oWbBBfH13-nDz4aH',0,'move',0,'R@a1',1.7989004246793568134e+09);
INSERT INTO "entries" VALUES('oWbBBfH13-nDz4aH',1,'move',1,'R@b1',1.79890042468014550204e+09);
INSERT INTO "entries" VALUES('oWbBBfH13-nDz4aH',2,'undo',0,'1',1.79890042468078780171e+09);
INSERT INTO "entries" VALUES('tLcPCXflvkrGOoXO',0,'move',0,'R@a1',1.79890042465858387941e+09);
INSERT INTO "entries" VALUES('tLcPCXflvkrGOoXO',1,'move',1,'R@b1',1.79890042465949726102e+09);
INSERT INTO "entries" VALUES('tLcPCXflvkrGOoXO',2,'move',0,'R@c1',1.79890042466025042535e+09);
INSERT INTO "entries" VALUES('tLcPCXflvkrGOoXO',3,'move',1,'R@d1',1.79890042466094899177e+09);
INSERT INTO "entries" VALUES('yZe5VDuU4PuPeJwM',0,'move',0,'hire ao-2',1.79890042467113041874e+09);
INSERT INTO "entries" VALUES('yZe5VDuU4PuPeJwM',1,'move',0,'hire beni-2',1.79890042467236924172e+09);
INSERT INTO "entries" VALUES('yZe5VDuU4PuPeJwM',2,'move',0,'event festival ao',1.79890042467318940163e+09);
CREATE TABLE keys (
	kind TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	player TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (kind, "key")
);
INSERT INTO "keys" VALUES('token','599ba25a0d7c7d671bee93172ca7e272fc87f0c0e02e44df9e9436819067ea28','nV7PtRjqOtk4dpKJ',1.79890042184668397899e+09);
INSERT INTO "keys" VALUES('token','cf96822e1d619d9ba8b03286fdef79497ee44c6a43d31df5a3ad871500a44724','856v0O5fDrbf4TE2',1.79890042411248326299e+09);
CREATE TABLE matches (
	id TEXT NOT NULL, 
	ruleset TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	clock JSON, 
	legs INTEGER NOT NULL, 
	rated BOOLEAN NOT NULL, 
	carried JSON, 
	starts_at DOUBLE NOT NULL, 
	next TEXT, 
	due DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES('7tXw26qwIcucba42','3dfbfa785f72ad590bed1bf9e8dd549a','3a2619a08393674fa73f911d542586bd','{"bank": 300, "increment": 3, "per_move": false}',2,1,NULL,1.79890042461204242713e+09,NULL,NULL);
INSERT INTO "matches" VALUES('tLcPCXflvkrGOoXO','28efe2e8d395396d38ca97323d881b35','e6003d74144ad877a9d88b548957c9f2',NULL,1,0,NULL,1.79890042465400886535e+09,NULL,NULL);
INSERT INTO "matches" VALUES('yZe5VDuU4PuPeJwM','820f0df2da60dcc505f6908543d8b47b','920a5d3d4085b6ee0fbab7a95b8ec284',NULL,1,0,NULL,1.79890042466527867314e+09,NULL,NULL);
INSERT INTO "matches" VALUES('oWbBBfH13-nDz4aH','28efe2e8d395396d38ca97323d881b35','d38a67293495ef0762804b15a24fe093',NULL,1,0,NULL,1.79890042467551207537e+09,NULL,NULL);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	program BOOLEAN NOT NULL, 
	banned BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('nV7PtRjqOtk4dpKJ','はな',0,0,1.79890042184635710713e+09);
INSERT INTO "players" VALUES('856v0O5fDrbf4TE2','Taro',0,0,1.7989004241120653152e+09);
CREATE TABLE ratings (
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (player, game)
);
INSERT INTO "ratings" VALUES('856v0O5fDrbf4TE2','territory',2.23646105068595026912e+01,8.06590141354368,1);
INSERT INTO "ratings" VALUES('nV7PtRjqOtk4dpKJ','territory',2.76353894931404973087e+01,8.06590141354368,1);
CREATE TABLE rivalries (
	player TEXT NOT NULL, 
	rival TEXT NOT NULL, 
	game TEXT NOT NULL, 
	lead INTEGER NOT NULL, 
	PRIMARY KEY (player, rival, game)
);
INSERT INTO "rivalries" VALUES('856v0O5fDrbf4TE2','nV7PtRjqOtk4dpKJ','territory',-1);
INSERT INTO "rivalries" VALUES('nV7PtRjqOtk4dpKJ','856v0O5fDrbf4TE2','territory',1);
CREATE TABLE rulesets (
	hash TEXT NOT NULL, 
	content TEXT NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "rulesets" VALUES('3dfbfa785f72ad590bed1bf9e8dd549a','{"game":"territory","rules":1,"options":{"field":"...........\n...........\n...........\n...........\n...........\n...........\n...........\n...........\n...........\n...........\n...........","pieces":5,"hands":"same","early_go":false,"lead":"red","clash":"occupant"}}');
INSERT INTO "rulesets" VALUES('28efe2e8d395396d38ca97323d881b35','{"game":"territory","rules":1,"options":{"field":".....\n.....\n.....","pieces":2,"hands":"same","early_go":false,"lead":"red","clash":"occupant"}}');
INSERT INTO "rulesets" VALUES('820f0df2da60dcc505f6908543d8b47b','{"game":"producer","rules":1,"options":{"pack":{"name":{"en":"Scenarios","ja":"シナリオ"},"singers":{"ao":{"name":{"en":"Ao","ja":"アオ"}},"beni":{"name":{"en":"Beni","ja":"ベニ"}}},"cards":{"ao-1":{"type":"singer","name":{"en":"Ao, Newcomer","ja":"新人アオ"},"singer":"ao","class":1,"fee":1000,"voice":10},"ao-2":{"type":"singer","name":{"en":"Ao, Busker","ja":"路上のアオ"},"singer":"ao","class":2,"fee":2000,"voice":20,"promote":{"voice":20}},"ao-3":{"type":"singer","name":{"en":"Ao, Regular","ja":"常連のアオ"},"singer":"ao","class":3,"fee":3000,"voice":30,"promote":{"voice":20}},"ao-9":{"type":"singer","name":{"en":"Ao, Diva","ja":"歌姫アオ"},"singer":"ao","class":9,"fee":19000,"voice":90,"promote":{"singer":"beni","class":2,"voice":40}},"beni-1":{"type":"singer","name":{"en":"Beni, Newcomer","ja":"新人ベニ"},"singer":"beni","class":1,"fee":1000,"voice":10,"ability":{"cost":100,"effects":[{"do":"draw","amount":1}]}},"beni-2":{"type":"singer","name":{"en":"Beni, Café Star","ja":"カフェのベニ"},"singer":"beni","class":2,"fee":2000,"voice":30,"promote":{"voice":10}},"lesson":{"type":"event","name":{"en":"Lesson","ja":"レッスン"},"cost":500,"effects":[{"do":"voice","amount":10}]},"live":{"type":"event","name":{"en":"Live","ja":"ライブ"},"cost":1000,"effects":[{"do":"popularity","amount":5},{"do":"earn","amount":300}]},"live-2":{"type":"event","name":{"en":"Live 2","ja":"ライブ2"},"cost":1000,"performer":{"class":2},"effects":[{"do":"popularity","amount":8}]},"dome":{"type":"event","name":{"en":"Dome Tour","ja":"ドームツアー"},"cost":0,"effects":[{"do":"popularity","amount":99},{"do":"pay","amount":50000}]},"festival":{"type":"event","name":{"en":"Joint Festival","ja":"合同フェス"},"cost":0,"effects":[{"do":"popularity","amount":100,"who":"both"}]},"scouting":{"type":"event","name":{"en":"Scouting","ja":"スカウト"},"cost":0,"effects":[{"do":"draw","amount":8}]},"downpour":{"type":"happening","name":{"en":"Downpour","ja":"どしゃ降り"},"cost":300,"when":{"answering":"event"},"effects":[{"do":"cancel"}]},"denial":{"type":"happening","name":{"en":"Denial","ja":"公式否定"},"cost":200,"when":{"answering":"happening"},"effects":[{"do":"cancel"}]},"rumour":{"type":"happening","name":{"en":"Rumour","ja":"うわさ"},"cost":100,"when":{"rival_popularity":1},"effects":[{"do":"popularity","amount":-4,"who":"rival"}]},"royalties":{"type":"happening","name":{"en":"Royalties","ja":"使用料"},"cost":0,"effects":[{"do":"pay","amount":10000,"who":"rival","to":"other"}]},"crash":{"type":"happening","name":{"en":"Market Crash","ja":"大暴落"},"cost":0,"effects":[{"do":"pay","amount":20001,"who":"both"}]}}}}}');
CREATE TABLE seats (
	"match" TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT, 
	bot TEXT, 
	deck JSON, 
	rating INTEGER, 
	rating_change INTEGER, 
	undo_at INTEGER, 
	hold_at INTEGER, 
	rematch BOOLEAN NOT NULL, 
	reveal BOOLEAN NOT NULL, 
	over BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY ("match", seat)
);
INSERT INTO "seats" VALUES('7tXw26qwIcucba42',0,'856v0O5fDrbf4TE2',NULL,NULL,1500,-105,NULL,NULL,0,0,1,1.79890042461530756949e+09);
INSERT INTO "seats" VALUES('7tXw26qwIcucba42',1,'nV7PtRjqOtk4dpKJ',NULL,NULL,1500,105,NULL,NULL,0,0,1,1.79890042461530756949e+09);
INSERT INTO "seats" VALUES('tLcPCXflvkrGOoXO',0,'nV7PtRjqOtk4dpKJ',NULL,NULL,NULL,NULL,NULL,NULL,0,0,1,1.79890042465437507632e+09);
INSERT INTO "seats" VALUES('tLcPCXflvkrGOoXO',1,'nV7PtRjqOtk4dpKJ',NULL,NULL,NULL,NULL,NULL,NULL,0,0,1,1.79890042465437507632e+09);
INSERT INTO "seats" VALUES('yZe5VDuU4PuPeJwM',0,'nV7PtRjqOtk4dpKJ',NULL,'["ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties", "crash", "ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties", "crash", "ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties"]',NULL,NULL,NULL,NULL,0,0,1,1.79890042466583728792e+09);
INSERT INTO "seats" VALUES('yZe5VDuU4PuPeJwM',1,'nV7PtRjqOtk4dpKJ',NULL,'["ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties", "crash", "ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties", "crash", "ao-1", "ao-2", "ao-3", "ao-9", "beni-1", "beni-2", "lesson", "live", "live-2", "dome", "festival", "scouting", "downpour", "denial", "rumour", "royalties"]',NULL,NULL,NULL,NULL,0,0,1,1.79890042466583728792e+09);
INSERT INTO "seats" VALUES('oWbBBfH13-nDz4aH',0,'nV7PtRjqOtk4dpKJ',NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,1.79890042467576980597e+09);
INSERT INTO "seats" VALUES('oWbBBfH13-nDz4aH',1,'nV7PtRjqOtk4dpKJ',NULL,NULL,NULL,NULL,NULL,NULL,0,0,0,1.79890042467576980597e+09);
CREATE TABLE seekers (
	player TEXT NOT NULL, 
	game TEXT NOT NULL, 
	deck JSON, 
	rating INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (player)
);
CREATE TABLE site (
	id INTEGER NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	lost DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "site" VALUES(1,1.79890042451458048817e+09,0.0);
CREATE INDEX ix_keys_player ON keys (player);
CREATE INDEX ix_matches_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX ix_ratings_game ON ratings (game, mu);
CREATE INDEX ix_rivalries_rival ON rivalries (rival);
CREATE INDEX ix_seats_player ON seats (player, over, created_at);
COMMIT;
