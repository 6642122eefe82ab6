-- The layout of COLMAP 3.8, which later versions migrate when they open it.
CREATE TABLE IF NOT EXISTS cameras (
    camera_id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL,
    model INTEGER NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
    params BLOB, prior_focal_length INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS images (
    image_id INTEGER PRIMARY KEY AUTOINCREMENT NOT NULL CHECK (image_id BETWEEN 0 AND 2147483646),
    name TEXT NOT NULL UNIQUE, camera_id INTEGER NOT NULL REFERENCES cameras (camera_id),
    prior_qw REAL, prior_qx REAL, prior_qy REAL, prior_qz REAL, prior_tx REAL, prior_ty REAL, prior_tz REAL);
CREATE UNIQUE INDEX IF NOT EXISTS index_name ON images (name);
CREATE TABLE IF NOT EXISTS keypoints (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE,
    rows INTEGER NOT NULL, cols INTEGER NOT NULL, data BLOB);
CREATE TABLE IF NOT EXISTS descriptors (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE,
    rows INTEGER NOT NULL, cols INTEGER NOT NULL, data BLOB);
CREATE TABLE IF NOT EXISTS matches (
    pair_id INTEGER PRIMARY KEY NOT NULL, rows INTEGER NOT NULL, cols INTEGER NOT NULL, data BLOB);
CREATE TABLE IF NOT EXISTS two_view_geometries (
    pair_id INTEGER PRIMARY KEY NOT NULL, rows INTEGER NOT NULL, cols INTEGER NOT NULL, data BLOB,
    config INTEGER NOT NULL, F BLOB, E BLOB, H BLOB, qvec BLOB, tvec BLOB);

-- Our own tables, which COLMAP ignores.
CREATE TABLE IF NOT EXISTS samesight_format (version INTEGER NOT NULL);
CREATE TABLE IF NOT EXISTS samesight_settings (name TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS samesight_images (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE,
    feature_hash INTEGER NOT NULL, kind TEXT NOT NULL, fingerprint INTEGER, checksums BLOB);
CREATE TABLE IF NOT EXISTS samesight_descriptors (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE,
    rows INTEGER NOT NULL, cols INTEGER NOT NULL, data BLOB);
CREATE TABLE IF NOT EXISTS samesight_pairs (pair_id INTEGER PRIMARY KEY NOT NULL, fingerprint INTEGER, checksums BLOB);
CREATE TABLE IF NOT EXISTS samesight_notes (
    image_id INTEGER PRIMARY KEY NOT NULL REFERENCES images (image_id) ON DELETE CASCADE, note TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS samesight_log (run INTEGER PRIMARY KEY NOT NULL, entry TEXT NOT NULL);
