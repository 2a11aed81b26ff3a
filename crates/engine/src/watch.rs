//! A socket that its task reads by itself, as quinn does its UDP socket.

use std::cell::RefCell;
use std::io;
use std::rc::{Rc, Weak};
use std::task::Waker;

use mio::Interest;
use mio::event::Event;

use crate::Handle;
use crate::reactor::{Registered, Source};

/// A registration that wakes a task at each arrival on a socket. The task must then read all
/// waiting data by itself. Dropping the `Watch` closes the descriptor that it was given.
pub struct Watch(Rc<Watched>);

struct Watched {
    registered: Registered,
    waker: RefCell<Waker>,
}

impl Watch {
    pub fn new(engine: &Handle, socket: socket2::Socket) -> io::Result<Self> {
        let watched = Rc::new_cyclic(|this: &Weak<Watched>| Watched {
            registered: Registered::new(engine.reactor(), socket, this.clone()),
            waker: Waker::noop().clone().into(),
        });
        watched.registered.start(Interest::READABLE)?;
        Ok(Self(watched))
    }

    pub fn set_waker(&self, waker: &Waker) {
        self.0.waker.borrow_mut().clone_from(waker);
    }
}

impl Source for Watched {
    fn on_event(self: Rc<Self>, _: &Event) {
        self.waker.borrow().wake_by_ref();
        self.registered.rearm(Interest::READABLE);
    }
}
