//! Drivers that drop work or lose the device.

use crate::gpu::Driver;
use crate::injection::DroppedParts;
use crate::{Buffer, Device, DeviceChoice, DeviceOptions, Gpu, InjectedFault, Result, Stream};

const NOTHING: DroppedParts = DroppedParts { uploads: false, pass: false, copies: false };
const UPLOADS: DroppedParts = DroppedParts { uploads: true, ..NOTHING };
const PASS: DroppedParts = DroppedParts { pass: true, ..NOTHING };
const COPIES: DroppedParts = DroppedParts { copies: true, ..NOTHING };

/// The first adapter that this process may use.
fn adapter() -> Option<DeviceChoice> {
    static FOUND: std::sync::OnceLock<Option<DeviceChoice>> = std::sync::OnceLock::new();
    let is_adapter = |id: &DeviceChoice| matches!(id, DeviceChoice::Wgpu(_));
    let found = *FOUND.get_or_init(|| Device::survey().usable.iter().map(|info| info.id).find(is_adapter));
    assert!(found.is_some() || std::env::var_os("CI").is_none(), "CI needs a wgpu device");
    found
}

fn open(id: DeviceChoice, fault: InjectedFault) -> samesight_base::Result<Device> {
    Device::open_with(id, &DeviceOptions { injected_fault: Some(fault), ..DeviceOptions::default() })
}

fn drop_next(gpu: &Gpu, parts: DroppedParts) {
    let Driver::Wgpu(context) = gpu.driver() else { panic!("{gpu:?} is no adapter") };
    context.inject_drop(parts);
}

/// A stream that has read before, and a buffer of 1, 2, 3 and 4.
fn used_stream(gpu: &Gpu) -> (Stream, Buffer<u32>) {
    let mut stream = Stream::new(gpu).unwrap();
    let buffer = stream.uploaded(&[1, 2, 3, 4]).unwrap();
    assert_eq!(stream.download(&buffer, 0, 4).unwrap(), [1, 2, 3, 4]);
    (stream, buffer)
}

#[track_caller]
fn assert_dropped<T: std::fmt::Debug>(outcome: Result<T>) {
    let error = outcome.unwrap_err().to_string();
    assert!(error.ends_with("failed: its driver dropped some of the work"), "{error}");
}

#[test]
fn a_read_and_a_wait_notice_each_dropped_part_of_their_submission() {
    let Some(id) = adapter() else { return };
    for parts in [UPLOADS, PASS, COPIES, DroppedParts::ALL] {
        for reads in [true, false] {
            let device = Device::open(id).unwrap();
            let (mut stream, buffer) = used_stream(device.gpu().unwrap());
            drop_next(stream.gpu(), parts);
            stream.clear(&buffer).unwrap();
            assert_dropped(if reads { stream.download(&buffer, 0, 4).map(drop) } else { stream.wait() });
            assert!(device.has_dropped_work());
        }
    }
}

#[test]
fn what_an_earlier_read_left_in_the_staging_memory_is_no_result() {
    let Some(id) = adapter() else { return };
    for earlier_reads in 0..3 {
        let device = Device::open(id).unwrap();
        let (mut stream, buffer) = used_stream(device.gpu().unwrap());
        for _ in 0..earlier_reads {
            assert_eq!(stream.download(&buffer, 0, 1).unwrap(), [1]);
        }
        drop_next(stream.gpu(), COPIES);
        assert_dropped(stream.download(&buffer, 2, 1));
    }
}

#[test]
fn a_stream_notices_the_dropped_work_of_another() {
    let Some(id) = adapter() else { return };
    for parts in [UPLOADS, PASS] {
        let device = Device::open(id).unwrap();
        let (mut reader, buffer) = used_stream(device.gpu().unwrap());
        let mut writer = Stream::new(reader.gpu()).unwrap();
        drop_next(writer.gpu(), parts);
        writer.clear(&buffer).unwrap();
        writer.hand_over().unwrap();
        // Later work that does run must not cover it up.
        let other = reader.uploaded(&[5]).unwrap();
        reader.clear(&other).unwrap();
        reader.submit().unwrap();
        assert_dropped(reader.download(&buffer, 0, 4));
    }
}

#[test]
fn an_upload_is_vouched_for_by_whichever_submission_carries_it() {
    let Some(id) = adapter() else { return };
    let device = Device::open(id).unwrap();
    let (mut reader, buffer) = used_stream(device.gpu().unwrap());
    let mut writer = Stream::new(reader.gpu()).unwrap();
    writer.upload(&buffer, &[5]).unwrap();
    writer.hand_over().unwrap();
    drop_next(reader.gpu(), UPLOADS);
    assert_dropped(reader.download(&buffer, 0, 4));
}

#[test]
fn a_device_that_has_dropped_work_gives_no_result_until_it_is_reopened() {
    let Some(id) = adapter() else { return };
    let device = Device::open(id).unwrap();
    let (mut stream, buffer) = used_stream(device.gpu().unwrap());
    let (mut bystander, untouched) = used_stream(stream.gpu());
    drop_next(stream.gpu(), PASS);
    stream.clear(&buffer).unwrap();
    assert_dropped(stream.wait());
    assert_dropped(stream.download(&buffer, 0, 4));
    assert_dropped(bystander.download(&untouched, 0, 4));
    assert_dropped(bystander.wait());

    let reopened = device.reopen().unwrap();
    assert!(reopened.info() == device.info() && !reopened.has_dropped_work());
    used_stream(reopened.gpu().unwrap());
}

#[test]
fn streams_that_work_side_by_side_raise_no_false_alarm() {
    let Some(id) = adapter() else { return };
    let device = Device::open(id).unwrap();
    let work = |thread: u32| {
        let (mut stream, buffer) = used_stream(device.gpu().unwrap());
        for round in 0..100 {
            // Up to more launches than a submission holds.
            (0..round % 70).for_each(|_| stream.clear(&buffer).unwrap());
            stream.upload(&buffer, &[thread, round]).unwrap();
            if round % 3 == 0 {
                stream.wait().unwrap();
            }
            assert_eq!(stream.download(&buffer, 0, 1).unwrap(), [thread]);
            assert_eq!(stream.download(&buffer, 1, 1).unwrap(), [round]);
        }
    };
    std::thread::scope(|scope| (0..4).for_each(|thread| drop(scope.spawn(move || work(thread)))));
}

#[test]
fn a_clear_reaches_the_end_of_a_buffer_of_any_size() {
    let Some(id) = adapter() else { return };
    let device = Device::open(id).unwrap();
    let mut stream = Stream::new(device.gpu().unwrap()).unwrap();
    for words in [1, 1028, 16_384, 16_388, 100_000] {
        let buffer = stream.uploaded(&vec![u32::MAX; words]).unwrap();
        stream.clear(&buffer).unwrap();
        assert!(stream.download(&buffer, 0, words).unwrap() == vec![0; words], "{words} words");
    }
}

#[test]
fn a_dropped_self_test_is_run_again_but_not_for_ever() {
    let Some(id) = adapter() else { return };
    used_stream(open(id, InjectedFault::Dropped(0)).unwrap().gpu().unwrap());
    let error = open(id, InjectedFault::AlwaysDropped(0)).unwrap_err().to_string();
    assert!(error.contains("in its self-test") && error.contains("dropped"), "{error}");
}

#[test]
fn a_destroyed_device_gives_an_error() {
    let Some(id) = adapter() else { return };
    let device = open(id, InjectedFault::Lost(1)).unwrap();
    let error = crate::self_test::run(device.gpu().unwrap()).unwrap_err().to_string();
    assert!(error.contains("the device was lost") && !device.has_dropped_work(), "{error}");
}

#[test]
fn a_device_lost_during_a_wait_gives_an_error() {
    let Some(id) = adapter() else { return };
    let error = open(id, InjectedFault::LostInWait(0)).unwrap_err().to_string();
    assert!(error.contains("in its self-test") && error.contains("the device was lost"), "{error}");

    let device = open(id, InjectedFault::LostInWait(1)).unwrap();
    let (mut stream, buffer) = used_stream(device.gpu().unwrap());
    assert!(crate::self_test::run(stream.gpu()).unwrap_err().to_string().contains("the device was lost"));
    assert!(stream.download(&buffer, 0, 4).is_err() && stream.upload(&buffer, &[5]).is_err());
    assert!(!device.has_dropped_work());
}
