//! Keeps the subscribers of each WebSocket topic, and delivers published messages to them.

mod burst;

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::rc::{Rc, Weak};

use handoff_engine::Handle;
use handoff_wire::{Id, Message};

use crate::peer::{Chunk, Exchange, Peer};
use burst::Burst;
pub(crate) use burst::messages_in;

/// A WebSocket, named by the index of its peer and the id of its exchange.
type Subscriber = (usize, Id);
/// A topic's subscribers, in the order of their slots, which is roughly their order in memory.
type Subscribers = BTreeMap<Subscriber, Weak<Exchange>>;

/// All of a server's topics, by their names. Every JS thread publishes to the same topics, which
/// live on the engine's thread. A subscription does not keep its WebSocket's exchange alive.
pub(crate) struct Topics {
    engine: Handle,
    subscribers: RefCell<HashMap<Box<[u8]>, Subscribers>>,
    /// The burst that is being filled. It is delivered when a message comes that cannot join it, or
    /// when the tasks next run.
    burst: RefCell<Option<(Audience, Burst)>>,
}

/// Every subscriber of a topic except the sender.
struct Audience {
    topic: Box<[u8]>,
    sender: Subscriber,
}

impl Topics {
    pub fn new(engine: &Handle) -> Rc<Self> {
        let (subscribers, burst) = Default::default();
        Rc::new(Self { engine: engine.clone(), subscribers, burst })
    }

    pub fn subscribe(&self, peer: &Peer, id: Id, topic: &[u8]) {
        if let Some(exchange) = peer.exchange(id) {
            let mut topics = self.subscribers.borrow_mut();
            topics
                .entry(topic.into())
                .or_default()
                .insert((peer.index(), id), Rc::downgrade(&exchange));
        }
    }

    pub fn unsubscribe(&self, peer: &Peer, id: Id, topic: &[u8]) {
        let mut topics = self.subscribers.borrow_mut();
        let Some(members) = topics.get_mut(topic) else { return };
        members.remove(&(peer.index(), id));
        if members.is_empty() {
            topics.remove(topic);
        }
    }

    /// Ends the subscriptions of a peer that can no longer end them itself.
    pub fn forget(&self, peer: &Peer) {
        self.subscribers.borrow_mut().retain(|_, members| {
            members.retain(|&(index, _), _| index != peer.index());
            !members.is_empty()
        });
    }

    /// Delivers a `Publish` message to the topic's subscribers. A small message joins the current
    /// burst.
    pub fn publish(self: &Rc<Self>, peer: &Peer, Message { header, text, body }: Message<'_>) {
        let (sender, opcode) = ((peer.index(), header.id), header.value);
        let audience = || Audience { topic: text.into(), sender };
        let is_closed = |(own, burst): &(Audience, Burst)| {
            *own.topic != *text || own.sender != sender || burst.is_full()
        };
        if !Burst::takes(&body) || self.burst.borrow().as_ref().is_some_and(is_closed) {
            self.end_burst();
        }
        if !Burst::takes(&body) {
            return self.fan_out(audience(), &Chunk::new(opcode, body.into_bytes()));
        }
        let begin = || {
            let topics = self.clone();
            self.engine.spawn(async move { topics.end_burst() });
            (audience(), Burst::default())
        };
        self.burst.borrow_mut().get_or_insert_with(begin).1.add(opcode, &body);
    }

    /// Delivers the current burst. Call this before acting on any other message from JS, so that no
    /// message overtakes a published one.
    #[inline]
    pub fn end_burst(&self) {
        if let Some((audience, burst)) = self.burst.take() {
            self.fan_out(audience, &burst.into_chunk());
        }
    }

    /// Queues `chunk` for each subscriber in the audience. They all share one copy of its bytes.
    fn fan_out(&self, Audience { topic, sender }: Audience, chunk: &Chunk) {
        let topics = self.subscribers.borrow();
        let others = topics.get(&topic).into_iter().flatten().filter(|(it, _)| **it != sender);
        let mut foreign = None;
        for (&(peer, _), exchange) in others {
            let chunk = match peer == sender.0 {
                true => chunk,
                false => foreign.get_or_insert_with(|| chunk.clone().with_cost(0)),
            };
            exchange.upgrade().inspect(|exchange| exchange.deliver(chunk));
        }
    }
}
