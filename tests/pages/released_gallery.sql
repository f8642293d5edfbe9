-- The database of a 0d27c8a server: wren has one entry, and two designs in the gallery.
PRAGMA application_id = 1397379926;
BEGIN TRANSACTION;
CREATE TABLE accounts (id INTEGER PRIMARY KEY AUTOINCREMENT, username TEXT NOT NULL, display_name TEXT NOT NULL,  name_key TEXT NOT NULL UNIQUE, password TEXT NOT NULL, banned BIGINT NOT NULL DEFAULT 0,  created_at BIGINT NOT NULL);
INSERT INTO "accounts" VALUES(1,'wren','Pip','wren','$argon2id$v=19$m=65536,t=2,p=1$fKjWAk4ylzBNpJc+obWWgQ$5ZbFVkz6Yi4VKyhAAD9WP2EA0zcuN8CPsk2hlpm7Q9I',0,1798839821949);
CREATE TABLE board_players (version BIGINT NOT NULL, challenge TEXT NOT NULL,  account BIGINT NOT NULL, changed BIGINT NOT NULL, PRIMARY KEY (version, challenge, account));
INSERT INTO "board_players" VALUES(2,'nothing-wasted',1,1);
CREATE TABLE boards (version BIGINT NOT NULL, challenge TEXT NOT NULL,  changed BIGINT NOT NULL, PRIMARY KEY (version, challenge));
INSERT INTO "boards" VALUES(2,'nothing-wasted',1);
CREATE TABLE entries (id INTEGER PRIMARY KEY AUTOINCREMENT, account BIGINT NOT NULL REFERENCES accounts (id),  version BIGINT NOT NULL, challenge TEXT NOT NULL, digest BLOB NOT NULL,  status BIGINT NOT NULL DEFAULT 0, votes BIGINT NOT NULL DEFAULT 0,  throughput BIGINT NOT NULL DEFAULT 0, throughput_per BIGINT NOT NULL DEFAULT 1,  cost BIGINT NOT NULL DEFAULT 0, footprint BIGINT NOT NULL DEFAULT 0,  power BIGINT NOT NULL DEFAULT 0,  balanced BIGINT NOT NULL DEFAULT 0, balanced_per BIGINT NOT NULL DEFAULT 1,  created_at BIGINT NOT NULL, name TEXT NOT NULL, reasons TEXT NOT NULL DEFAULT '',  code TEXT NOT NULL, UNIQUE (account, version, challenge, digest));
INSERT INTO "entries" VALUES(1,1,2,'nothing-wasted',X'C1A8F27DD5D5282ABB9EE096F67AD60A',1,0,80,1,4610,48,86,97880671,62500000,1798839822532,'Compact','','SJ1eJyVVEGOozAQ/IvPHIbNJBCu+4zVCDlOk7RkbKttdhaN5u9rYkggYMJcuHR1lau76C9Waaq5Y0WaMMVrYAX7rWvDhWMJA+XQIVhW/PlirjVdlZ//ciXgXHJroT5JIA/8x4pDwlpW7BJ2RvIwqxt39RUCgbe+C3AqP68Akn0ndzbbGCPbwPB+Y/BfdFD7GpJWpZHcwbjDEGpC15bWSHRukN8PzRWS9XYY4eXqxo0nkC5gs4Ad1WKm8oE1YqrWThPbQBSetx+IlKYpkUASDUbeewzNG2TSt0HnzmwaMhJKKxB8x7JA+mumIK5gh+puVnWNUiBLVOPdHxa5wwgPU+dzKj/ZiYUfNKQr6r2zw3SDy9DdC+EHNGwziyLX45TFU6CNASoF9y1b+Hp32YjiJJvFZccowk+XD0/6DFt/+aLZ2PINYwtaxw3I/AXyKX99ZuJ4n+YaBZfdOVHThx+j2/BY61Csn6tOur9X/axmF+vpsfu+byXS2RwSOXv5HPl8NybFxUG83Z0sh+DEO8F2wxXuA/mgGoZaoexA3ion9jjSEqrJzSOoUHVSE7Y0uqIbHtVlNZodzcjYCFp3Yj32/Y59hJ+aM5Qa5Tr97gf0u2X6j+//TWhZaw==');
CREATE TABLE entry_votes (entry BIGINT NOT NULL REFERENCES entries (id),  account BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (entry, account));
CREATE TABLE friends (account BIGINT NOT NULL REFERENCES accounts (id),  friend BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (account, friend));
CREATE TABLE gallery_designs ( id INTEGER PRIMARY KEY AUTOINCREMENT, slug TEXT NOT NULL UNIQUE, account BIGINT NOT NULL REFERENCES accounts (id), layout TEXT NOT NULL, created_at BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, votes BIGINT NOT NULL DEFAULT 0, settled BIGINT, rate_numerator BIGINT, rate_denominator BIGINT, rate_order BIGINT, cost BIGINT, footprint BIGINT, power BIGINT, product TEXT, name TEXT, tags TEXT, search TEXT, description TEXT, code TEXT, UNIQUE (account, layout));
INSERT INTO "gallery_designs" VALUES(1,'xjcnrx4nhc',1,'7876dd5d0690c5bfce8e2757a24936a14233b862ccad39822da143c9daa359bc',1798839822190,0,0,1,0,1,0,216000003990,48,86,'','Saved floor','mine
mining
supplied
tunnels
no output
','saved floor

mine
mining
supplied
tunnels
no output
wren','','SJ1eJyNlMtugzAQRX+l8ppF0hBC+IpKXVYVcmBIRjK2ZZu2qOq/147jBMJzxcJ3zjzuML+kEqqmhmTbiHBaA8nIO/2C8qViQigSEeAGDYIm2ccvMa10Clp+UV5AmVOtoT4xcMIfkr1GpCXZJiIlKivTojEX+6KgwGvcGajKvy8AjPxFd5pupGStJ2yuBFsLGqjtGyrBc8mogW6EVCgUmjbXkqExIf02BFeotG2JKDxfTDfwBMx47c5rO29TTcWBOtFULYwd1AqQL+81gLhQfVCBqmhwot69D16RJglp7mDZKMkg1wWCDRjnpwN+cQF9ezwOHk3DObAcedf43SjZz2/Xb3uIsmPt1r9ef5jJnfZZ3rtR5XEh60PpbYwnlfN7FE/bL6QElRfUhqzhpYF3J5xYM+ryFMH/bPtQ0bf3e7Gg56HtVwzNp0pWKOMF5dPmJQtyu8U1FpS5I8J7ZSeTTlipNljM36jD/Ubd5jS4Uk+V+r05zGzybqCYOHTxQPh8KA4LI0hCD+PWn6hL1q64uWkfFGZZIXMS2yNV5HGQGVS9+6agQu4SdVjppC9XNfLz3DIeey11hLVLdHNiE6SPXVdNCblANsfebtbD3WeM/hkRao+QcJQ3lOTvH/MzWoo=');
INSERT INTO "gallery_designs" VALUES(2,'7tbxpv5q6r',1,'1aacd97244109ef91fb6bdd1478d6e75f13993d9cd804db564e445df3eea4fbd',1798839822325,0,0,1,20,1,20000000,158,5,3,'Iron plate','Plates','iron plate
mining
compact
','plates

iron plate
mining
compact
wren','','SJ1eJx9z00KwkAMBeC7vHUWVl3NKdyLyFgiDXR+mIlgKb17Z2yVgtBNCHy8RzLiGZKzCtMQvHUMg0tvlTMI7FVUymquI3SIFZ14TsXeMAfCUOZEP3xwr4s1O3b6s+wKfmuPCxMSt/JhScHfY70Km1DbcV4bz2vjjWBf2oVUv5CIaQbmTUQI');
CREATE TABLE gallery_tags ( id INTEGER PRIMARY KEY AUTOINCREMENT, design BIGINT NOT NULL REFERENCES gallery_designs (id) ON DELETE CASCADE, tag TEXT NOT NULL, UNIQUE (tag, design));
INSERT INTO "gallery_tags" VALUES(1,1,'mine');
INSERT INTO "gallery_tags" VALUES(2,1,'mining');
INSERT INTO "gallery_tags" VALUES(3,1,'supplied');
INSERT INTO "gallery_tags" VALUES(4,1,'tunnels');
INSERT INTO "gallery_tags" VALUES(5,1,'no output');
INSERT INTO "gallery_tags" VALUES(6,2,'iron plate');
INSERT INTO "gallery_tags" VALUES(7,2,'mining');
INSERT INTO "gallery_tags" VALUES(8,2,'compact');
CREATE TABLE gallery_votes ( design BIGINT NOT NULL REFERENCES gallery_designs (id) ON DELETE CASCADE, account BIGINT NOT NULL REFERENCES accounts (id), PRIMARY KEY (design, account));
CREATE TABLE jobs (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, subject BIGINT NOT NULL,  account BIGINT NOT NULL, turn BIGINT NOT NULL, tries BIGINT NOT NULL DEFAULT 0,  holder BIGINT NOT NULL DEFAULT 0, held_until BIGINT NOT NULL DEFAULT 0);
CREATE TABLE login_failures (name BIGINT NOT NULL, network BIGINT NOT NULL,  failed_at BIGINT NOT NULL);
CREATE TABLE migrations (area TEXT PRIMARY KEY, version BIGINT NOT NULL);
INSERT INTO "migrations" VALUES('jobs',1);
INSERT INTO "migrations" VALUES('accounts',1);
INSERT INTO "migrations" VALUES('challenges',1);
INSERT INTO "migrations" VALUES('gallery',1);
INSERT INTO "migrations" VALUES('ranked',1);
INSERT INTO "migrations" VALUES('worlds',1);
CREATE TABLE ranked_boards (board TEXT PRIMARY KEY, opened BIGINT NOT NULL);
CREATE TABLE ranked_careers (id BIGINT PRIMARY KEY,  account BIGINT NOT NULL REFERENCES accounts (id), name TEXT NOT NULL, board TEXT NOT NULL,  started BIGINT NOT NULL, sequence BIGINT NOT NULL, tick BIGINT NOT NULL,  history TEXT NOT NULL, wealth TEXT NOT NULL, tier BIGINT NOT NULL,  refused_upload TEXT, refusal TEXT, state TEXT NOT NULL);
CREATE TABLE ranked_counter (changed BIGINT NOT NULL);
INSERT INTO "ranked_counter" VALUES(1);
CREATE TABLE ranked_marks (career BIGINT NOT NULL, sequence BIGINT NOT NULL,  history TEXT NOT NULL, PRIMARY KEY (career, sequence));
CREATE TABLE ranked_players (account BIGINT PRIMARY KEY, changed BIGINT NOT NULL);
INSERT INTO "ranked_players" VALUES(1,1);
CREATE TABLE ranked_scores (career BIGINT NOT NULL, goal BIGINT NOT NULL,  account BIGINT NOT NULL, board TEXT NOT NULL, score TEXT NOT NULL, tick BIGINT NOT NULL,  PRIMARY KEY (career, goal));
CREATE TABLE ranked_uploads (career BIGINT PRIMARY KEY, body TEXT NOT NULL);
CREATE TABLE tokens (id INTEGER PRIMARY KEY AUTOINCREMENT, account BIGINT NOT NULL REFERENCES accounts (id),  digest BLOB NOT NULL UNIQUE, created_at BIGINT NOT NULL, expires_at BIGINT NOT NULL);
CREATE TABLE world_checkpoints (  world TEXT PRIMARY KEY REFERENCES worlds (name),  number BIGINT NOT NULL,  size BIGINT NOT NULL,  state BLOB NOT NULL);
CREATE TABLE world_hosts (  world TEXT NOT NULL REFERENCES worlds (name),  server BIGINT NOT NULL,  alive_until BIGINT NOT NULL,  PRIMARY KEY (world, server));
CREATE TABLE world_journal (  world TEXT NOT NULL REFERENCES worlds (name),  number BIGINT NOT NULL,  entries TEXT NOT NULL,  PRIMARY KEY (world, number));
CREATE TABLE worlds (  name TEXT PRIMARY KEY,  owner BIGINT NOT NULL DEFAULT 0,  fence BIGINT NOT NULL DEFAULT 0,  lease_until BIGINT NOT NULL,  tick BIGINT NOT NULL DEFAULT 0,  tick_at BIGINT NOT NULL,  summary TEXT NOT NULL DEFAULT '');
CREATE INDEX jobs_in_turn ON jobs (turn, id);
CREATE INDEX jobs_by_account ON jobs (account);
CREATE INDEX tokens_by_account ON tokens (account, id);
CREATE INDEX login_failures_by_name ON login_failures (name);
CREATE INDEX login_failures_by_network ON login_failures (network);
CREATE INDEX entry_votes_by_account ON entry_votes (account);
CREATE INDEX board_players_by_change ON board_players (version, challenge, changed, account);
CREATE INDEX gallery_by_votes ON gallery_designs (votes, id);
CREATE INDEX gallery_tags_by_design ON gallery_tags (design);
CREATE INDEX gallery_votes_by_account ON gallery_votes (account);
CREATE INDEX ranked_careers_by_account ON ranked_careers (account);
CREATE INDEX ranked_scores_by_account ON ranked_scores (account);
CREATE INDEX ranked_players_by_change ON ranked_players (changed);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('accounts',1);
INSERT INTO "sqlite_sequence" VALUES('tokens',1);
INSERT INTO "sqlite_sequence" VALUES('gallery_designs',2);
INSERT INTO "sqlite_sequence" VALUES('gallery_tags',8);
INSERT INTO "sqlite_sequence" VALUES('entries',1);
COMMIT;
