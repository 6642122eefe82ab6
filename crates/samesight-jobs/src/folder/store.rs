//! The thread that owns the database. It serves requests in order, so a read sees every earlier write.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::thread::{Scope, ScopedJoinHandle};
use std::time::{Duration, Instant};

use samesight::features::{AnyKind, Features};
use samesight::geometry::Camera;
use samesight_io::colmap::{CameraId, Counts, Database, ImageId};

use super::catalogue::{Catalogue, group_setting};
use crate::{Error, JobOptions, Relation, Result};

/// A killed job loses at most about this much work.
const COMMIT_INTERVAL: Duration = Duration::from_secs(2);
const QUEUED_REQUESTS: usize = 48;

/// Photos and cameras are named by their index in the catalogue.
pub(super) enum Request {
    /// A `new_camera`, with its group, is written together with its first photo.
    AddPhoto {
        name: String,
        camera: usize,
        new_camera: Option<(Camera, Option<String>)>,
        features: Arc<Features<AnyKind>>,
        hash: u64,
    },
    AddPair {
        photos: [usize; 2],
        relation: Relation,
    },
    Read {
        photo: usize,
        reply: SyncSender<Features<AnyKind>>,
    },
}

/// Opens a database that is empty, or that a run with the same options made.
pub(super) fn open(path: &Path, options: &JobOptions) -> Result<Database> {
    let mut database = Database::open(path)?;
    if database.holds_foreign_data()? {
        return Err(Error::unsuitable(path, "another program's data is in this database; name a new file"));
    }
    let is_empty = database.counts()?.images == 0;
    for (name, value) in options.settings() {
        match database.setting(&name)? {
            Some(stored) if stored == value => {}
            Some(stored) if !is_empty => {
                let cause = format!(
                    "it was made with {name} = {stored}, not {value}; use the same, or name a new file"
                );
                return Err(Error::unsuitable(path, cause));
            }
            _ => database.set_setting(&name, &value)?,
        }
    }
    Ok(database)
}

pub(super) struct Store(SyncSender<Request>);

impl Store {
    /// The thread ends when the store is dropped, or at its first error.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, '_>,
        database: Database,
        catalogue: &Catalogue,
    ) -> (Self, ScopedJoinHandle<'scope, Result<Counts>>) {
        let (sender, requests) = sync_channel(QUEUED_REQUESTS);
        let (images, cameras) = (catalogue.image_ids.clone(), catalogue.camera_ids.clone());
        (Self(sender), scope.spawn(move || Writer { database, images, cameras }.serve(requests)))
    }

    pub fn send(&self, request: Request) -> Result<()> {
        self.0.send(request).map_err(|_| stopped())
    }

    pub fn read(&self, photo: usize) -> Result<Features<AnyKind>> {
        let (reply, features) = sync_channel(1);
        self.send(Request::Read { photo, reply })?;
        features.recv().map_err(|_| stopped())
    }
}

/// Stands in for the writer's own error until its thread is joined.
fn stopped() -> Error {
    Error::unsuitable("the database".as_ref(), "its writer has stopped")
}

struct Writer {
    database: Database,
    images: Vec<ImageId>,
    cameras: Vec<CameraId>,
}

impl Writer {
    fn serve(mut self, requests: Receiver<Request>) -> Result<Counts> {
        let mut committed = Instant::now();
        loop {
            match requests.recv_timeout(COMMIT_INTERVAL) {
                Ok(request) => self.apply(request)?,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if committed.elapsed() >= COMMIT_INTERVAL && self.has_photos() {
                self.database.commit()?;
                committed = Instant::now();
            }
        }
        let counts = self.database.counts()?;
        if self.has_photos() {
            self.database.close()?;
        }
        Ok(counts)
    }

    /// A job that never got to its first photo leaves nothing behind.
    fn has_photos(&self) -> bool {
        !self.images.is_empty()
    }

    fn apply(&mut self, request: Request) -> Result<()> {
        match request {
            Request::AddPhoto { name, camera, new_camera, features, hash } => {
                if let Some((camera, group)) = new_camera {
                    let id = self.database.add_camera(&camera)?;
                    self.cameras.push(id);
                    if let Some(group) = group {
                        self.database.set_setting(&group_setting(id), &group)?;
                    }
                }
                self.images.push(self.database.add_image(&name, self.cameras[camera], &features, hash)?);
            }
            Request::AddPair { photos, relation } => {
                let images = photos.map(|photo| self.images[photo]);
                self.database.write_pair(images, &relation.matches, relation.geometry.as_ref().ok())?;
            }
            Request::Read { photo, reply } => drop(reply.send(self.database.features(self.images[photo])?)),
        }
        Ok(())
    }
}
