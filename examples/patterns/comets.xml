<?xml version="1.0" encoding="UTF-8"?>
<!-- Comets are thrown out to each side and fall, shedding sparks, while a second thread snipes at you. -->
<bulletml type="vertical" xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="topComets">
    <repeat>
      <times>4</times>
      <action>
        <fireRef label="throw"><param>1</param></fireRef>
        <fireRef label="throw"><param>-1</param></fireRef>
        <wait>75</wait>
      </action>
    </repeat>
  </action>

  <action label="topSniper">
    <repeat>
      <times>5</times>
      <action>
        <wait>60</wait>
        <fire><speed>1.5</speed><bullet label="dart"/></fire>
        <repeat>
          <times>1+$rank*4</times>
          <action>
            <fire><speed type="sequence">0.3</speed><bulletRef label="dart"/></fire>
          </action>
        </repeat>
      </action>
    </repeat>
  </action>

  <!-- $1 is the side: 1 for right, -1 for left. -->
  <fire label="throw">
    <direction type="absolute">$1*(20+$rand*40)</direction>
    <speed>2</speed>
    <bullet label="comet">
      <action>
        <accel><vertical>5</vertical><term>120</term></accel>
        <repeat>
          <times>12+$rank*12</times>
          <action>
            <wait>8-$rank*4</wait>
            <fire>
              <direction type="sequence">137.5</direction>
              <speed>0.6+$rand*0.5</speed>
              <bullet label="spark"/>
            </fire>
          </action>
        </repeat>
        <vanish/>
      </action>
    </bullet>
  </fire>
</bulletml>
