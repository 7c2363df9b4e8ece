PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE entries (
    table_number INTEGER NOT NULL,
    version INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_number, version)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,1,'{"kind":"opened","game":"schrum-schrum","rules":{"any_table_size":true},"players":["human","sharp"],"host":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","seed":7097345294320021162,"pause_ms":800,"hints":true,"known_deal":true,"record":"{\n  \"format\": 1,\n  \"game\": \"schrum-schrum\",\n  \"rules\": {\"any_table_size\": true},\n  \"forehand\": 1,\n  \"talons\": [\n    [\"9C\", \"10H\", \"QS\", \"KS\"],\n    [\"10D\", \"JD\", \"AC\", \"7C\", \"8C\", \"10C\", \"JC\", \"QC\", \"KC\", \"AD\", \"7D\", \"8D\", \"9D\", \"QD\", \"KD\", \"AH\", \"7H\", \"8H\", \"9H\", \"JH\", \"QH\", \"KH\", \"AS\", \"7S\", \"8S\", \"9S\", \"10S\", \"JS\"]\n  ],\n  \"moves\": []\n}\n"}');
INSERT INTO "entries" VALUES(1,2,'{"kind":"sat-down","seat":1,"name":"Child 1","holder":"835baa453da089e9fdd173d6c55464adb412e7d5499a816c0c0c964f8948a0ed","salt":"50ef5facbb95f5ea27bdf956e9659645"}');
INSERT INTO "entries" VALUES(1,3,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(1,4,'{"kind":"moved","seat":1,"move":"9C:p1"}');
INSERT INTO "entries" VALUES(1,5,'{"kind":"moved","seat":2,"move":"turn"}');
INSERT INTO "entries" VALUES(1,6,'{"kind":"moved","seat":2,"move":"10D:p2"}');
INSERT INTO "entries" VALUES(1,7,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(1,8,'{"kind":"moved","seat":1,"move":"10H:p1"}');
INSERT INTO "entries" VALUES(1,9,'{"kind":"took-back","seat":1}');
INSERT INTO "entries" VALUES(1,10,'{"kind":"moved","seat":1,"move":"10H:p2"}');
INSERT INTO "entries" VALUES(1,11,'{"kind":"bot-seated","seat":1,"bot":"sharp"}');
INSERT INTO "entries" VALUES(1,12,'{"kind":"reclaimed","seat":1}');
INSERT INTO "entries" VALUES(1,13,'{"kind":"hints-set","hints":false}');
INSERT INTO "entries" VALUES(1,14,'{"kind":"freed","seat":2}');
INSERT INTO "entries" VALUES(1,15,'{"kind":"sat-down","seat":2,"name":"Jürgen","holder":"b12c9f18fb7bc6782dde640675a4a3bbd909f2df05ead7d3778d8441b4ac12e0","salt":"12cbe5c8027e25caf0ee0ec3fcf64e03","avatar":"fox"}');
INSERT INTO "entries" VALUES(2,1,'{"kind":"opened","game":"schrum-schrum","rules":{"any_table_size":true},"players":["human","sleepy"],"host":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","seed":12537442825188571989,"pause_ms":800,"hints":true,"known_deal":true,"record":"{\n  \"format\": 1,\n  \"game\": \"schrum-schrum\",\n  \"rules\": {\"any_table_size\": true},\n  \"forehand\": 1,\n  \"talons\": [\n    [\"AH\"],\n    [\"10D\", \"AC\", \"7C\", \"8C\", \"9C\", \"10C\", \"JC\", \"QC\", \"KC\", \"AD\", \"7D\", \"8D\", \"9D\", \"JD\", \"QD\", \"KD\", \"7H\", \"8H\", \"9H\", \"10H\", \"JH\", \"QH\", \"KH\", \"AS\", \"7S\", \"8S\", \"9S\", \"10S\", \"JS\", \"QS\", \"KS\"]\n  ],\n  \"moves\": []\n}\n"}');
INSERT INTO "entries" VALUES(2,2,'{"kind":"sat-down","seat":1,"name":"Child 1","holder":"907e0aa2d4c694ccec79c6ddf08224475c357ca5bf03d186d412014fefa3e3fd","salt":"748f21a2b7a719600a8882f98f8e2c73"}');
INSERT INTO "entries" VALUES(2,3,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(2,4,'{"kind":"moved","seat":1,"move":"AH:c1"}');
INSERT INTO "entries" VALUES(2,5,'{"kind":"rematched","seed":13467676623950502139,"deal":null}');
INSERT INTO "entries" VALUES(2,6,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(2,7,'{"kind":"moved","seat":1,"move":"AH:c1"}');
INSERT INTO "entries" VALUES(2,8,'{"kind":"rematched","seed":6105050725748710978,"deal":6026330046374449362}');
INSERT INTO "entries" VALUES(3,1,'{"kind":"opened","game":"alte-jungfer-mueller","rules":{"pack":32},"players":["human","human","master"],"host":"4740ae6347b0172c01254ff55bae5aff5199f4446e7f6d643d40185b3f475145","seed":3867995198071525478,"pause_ms":800,"hints":true,"known_deal":true,"deal":18446744073709551615}');
INSERT INTO "entries" VALUES(3,2,'{"kind":"sat-down","seat":1,"name":"Child 1","holder":"24005acba2b23e00f96538e68e0142d318145f5623a72e2459df52e144b1c360","salt":"519ab4f9999826fe28238ce91a3f6a12"}');
INSERT INTO "entries" VALUES(3,3,'{"kind":"sat-down","seat":2,"name":"Child 2","holder":"599b9848c6e2854a300814cddc8df4d77caac06dcfa4a6287c5a2e99a650932c","salt":"cd1da082fe4360ea974817dddc5fa9f6"}');
INSERT INTO "entries" VALUES(3,4,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(3,5,'{"kind":"moved","seat":1,"move":"8D:p1"}');
INSERT INTO "entries" VALUES(3,6,'{"kind":"moved","seat":2,"move":"turn"}');
INSERT INTO "entries" VALUES(3,7,'{"kind":"moved","seat":2,"move":"KD:p2"}');
INSERT INTO "entries" VALUES(3,8,'{"kind":"moved","seat":3,"move":"turn"}');
INSERT INTO "entries" VALUES(3,9,'{"kind":"moved","seat":3,"move":"9S:p3"}');
INSERT INTO "entries" VALUES(3,10,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(3,11,'{"kind":"moved","seat":1,"move":"7H:p1"}');
INSERT INTO "entries" VALUES(3,12,'{"kind":"moved","seat":2,"move":"turn"}');
INSERT INTO "entries" VALUES(3,13,'{"kind":"moved","seat":2,"move":"QD:p2"}');
INSERT INTO "entries" VALUES(3,14,'{"kind":"moved","seat":3,"move":"turn"}');
INSERT INTO "entries" VALUES(3,15,'{"kind":"moved","seat":3,"move":"QS:p3"}');
INSERT INTO "entries" VALUES(3,16,'{"kind":"moved","seat":1,"move":"turn"}');
INSERT INTO "entries" VALUES(3,17,'{"kind":"moved","seat":1,"move":"7D:p1"}');
CREATE TABLE hosts (
    table_number INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (table_number, digest)
) WITHOUT ROWID;
INSERT INTO "hosts" VALUES(1,'34fe8ed82c4692469ebf8cc1900df4385afeccc379f33a5bae712c2758378600');
CREATE TABLE server (tables INTEGER NOT NULL, address TEXT NOT NULL, port INTEGER NOT NULL);
INSERT INTO "server" VALUES(3,'http://127.0.0.1:8732/',8732);
CREATE TABLE tables (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    awaits TEXT NOT NULL,
    touched INTEGER NOT NULL
);
INSERT INTO "tables" VALUES(1,'e9d0609930ef5258e31c3104dbbff799','person',1798183710);
INSERT INTO "tables" VALUES(2,'d930721e9a9a51e7582d95e979fdca21','bot',1798183710);
INSERT INTO "tables" VALUES(3,'cfb58190ce280e9ebd0fc902ae1c1468','person',1798183710);
CREATE INDEX unfinished ON tables (awaits) WHERE awaits != 'rematch';
CREATE INDEX by_age ON tables (touched);
CREATE TRIGGER opened AFTER INSERT ON tables BEGIN
    UPDATE server SET tables = tables + 1;
END;
CREATE TRIGGER deleted AFTER DELETE ON tables BEGIN
    UPDATE server SET tables = tables - 1;
    DELETE FROM entries WHERE table_number = old.number;
    DELETE FROM hosts WHERE table_number = old.number;
END;
COMMIT;
