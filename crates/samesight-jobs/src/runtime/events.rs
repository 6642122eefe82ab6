//! What a running job tells its caller.

use samesight::Device;
use samesight::device::DeviceError;

use super::warning::Warning;

/// A part of a job that reports its progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Decoding a video, and choosing the frames that are kept.
    Selecting,
    /// Reading photos and extracting their features.
    Extracting,
    /// Comparing a few features of all pairs, to choose those worth matching.
    Choosing,
    /// Matching pairs and verifying them.
    Matching,
    /// Copying shards into one database or folder.
    Merging,
    /// Finding cameras, poses and points. It counts the mapper's steps.
    Mapping,
    /// Reading the photos for the colours of the points.
    Colouring,
    /// Reading the photos for the thumbnails of a report.
    Reporting,
    /// Finding the poses of RGB-D views.
    Registering,
    /// Following a camera through the frames of a video.
    Tracking,
    /// Adjusting all the poses and points of a video, once it has ended.
    Adjusting,
    /// Writing frames of a video as photos, or the files of depth maps.
    Saving,
    /// Estimating depth maps.
    Estimating,
    /// Making each depth map agree with those of its neighbours.
    Refining,
    /// Joining depth maps into a cloud.
    Fusing,
    /// Holding the files of depth maps to their record.
    Checking,
    /// Finding the surface that depth maps show.
    Meshing,
    /// Reducing the faces of a mesh.
    Simplifying,
    /// Giving a mesh its texture.
    Texturing,
}

impl Phase {
    /// Whether each item allocates and frees whole images and maps, on any thread.
    pub(super) fn has_large_buffers(self) -> bool {
        matches!(
            self,
            Self::Estimating
                | Self::Refining
                | Self::Fusing
                | Self::Meshing
                | Self::Simplifying
                | Self::Texturing
        )
    }

    /// One word in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Selecting => "selecting",
            Self::Extracting => "extracting",
            Self::Choosing => "choosing",
            Self::Matching => "matching",
            Self::Merging => "merging",
            Self::Mapping => "mapping",
            Self::Colouring => "colouring",
            Self::Reporting => "reporting",
            Self::Registering => "registering",
            Self::Tracking => "tracking",
            Self::Adjusting => "adjusting",
            Self::Saving => "saving",
            Self::Estimating => "estimating",
            Self::Refining => "refining",
            Self::Fusing => "fusing",
            Self::Checking => "checking",
            Self::Meshing => "meshing",
            Self::Simplifying => "simplifying",
            Self::Texturing => "texturing",
        }
    }
}

/// News from a running job.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// A phase has begun, or has finished another item, such as a photo or a pair.
    Progress {
        /// Which one.
        phase: Phase,
        /// Items finished.
        done: usize,
        /// Items in all, without those that an earlier run finished.
        total: usize,
    },
    /// Something is wrong, and the job goes on.
    Warning(&'a Warning),
    /// The job has made a choice that the user may not expect.
    Note(&'a str),
    /// The job is putting its result in place, and no longer stops. A job of several steps may then go on to the next.
    Finishing,
    /// A device has failed, and the job goes on: with the same one, opened again, if it has only dropped work, or else
    /// with the next that `auto` prefers.
    DeviceReplaced {
        /// What happened.
        cause: &'a DeviceError,
        /// Its successor.
        next: &'a Device,
    },
}
